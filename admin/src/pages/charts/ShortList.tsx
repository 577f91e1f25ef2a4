import { ColorSwatch, Text, UnstyledButton } from '@mantine/core';
import { format } from '../../text/format';
import type { Look } from './Look';
import classes from './ShortList.module.css';

interface Props {
  label: string;
  rows: { key: string; figure: number }[];
  look: Look;
}

export function ShortList({ label, rows, look }: Props) {
  return (
    <ol aria-label={label} className={classes.list}>
      {rows.map(({ key, figure }) => (
        <li key={key}>
          <UnstyledButton
            className={classes.row}
            aria-pressed={key === look.chosen}
            title={look.nameOf(key)}
            onClick={() => look.choose(key)}
          >
            <ColorSwatch
              color={look.colourOf(key) ?? 'var(--mantine-color-default-border)'}
              size={9}
              withShadow={false}
            />
            <Text component="span" data-name truncate>
              {look.nameOf(key)}
            </Text>
            <Text component="span" size="xs">
              {format.score(figure)}
            </Text>
          </UnstyledButton>
        </li>
      ))}
    </ol>
  );
}

import { Badge, Group, Text } from '@mantine/core';
import { ListX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../Empty';
import { RankChange } from './RankChange';
import type { Result } from './Ranked';
import classes from './RankingList.module.css';

interface Props<Row> {
  label: string;
  results: readonly Row[];
  /** An earlier ranking, against which each result shows its move. */
  before?: readonly Result[];
  /** A later ranking. Results that are not in it are struck out. */
  after?: readonly Result[];
  /** Goes at the right of a result, and beneath it. */
  aside?(result: Row): ReactNode;
  below?(result: Row): ReactNode;
}

export function RankingList<Row extends Result>({ label, results, before, after, aside, below }: Props<Row>) {
  if (results.length === 0) {
    return <Empty icon={ListX} title="No results" hint="Nothing is left to recommend for this request." />;
  }
  return (
    <ol className={classes.list} aria-label={label}>
      {results.map((result, index) => {
        const name = result.entity.label ?? result.key;
        const placeIn = (other: readonly Result[]) => other.findIndex(({ key }) => key === result.key);
        const dropped = after && placeIn(after) < 0;
        return (
          <li key={result.key} className={classes.row}>
            <div className={classes.line}>
              <Group gap="xs" wrap="nowrap" className={classes.name}>
                <span className={classes.rank}>{index + 1}</span>
                <Text
                  component={dropped ? 's' : 'span'}
                  c={dropped ? 'dimmed' : undefined}
                  fw={500}
                  td={dropped ? 'line-through' : undefined}
                  lineClamp={2}
                  lh={1.3}
                  title={`${name} (${result.key})`}
                  data-name
                >
                  {name}
                </Text>
                <Origin result={result} />
                {before && <RankChange from={placeIn(before)} to={index} />}
              </Group>
              {aside?.(result)}
            </div>
            {below?.(result)}
          </li>
        );
      })}
    </ol>
  );
}

function Origin({ result: { source, score, biasScore } }: { result: Result }) {
  if (source === 'MODEL' && biasScore <= score / 2) return null;
  return (
    <Badge size="sm" color={source === 'MODEL' ? 'orange' : 'gray'} flex="none">
      {{ MODEL: 'Bias', PINNED: 'Pinned', FALLBACK: 'Popular' }[source]}
    </Badge>
  );
}

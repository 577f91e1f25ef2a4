import { Checkbox, Group } from '@mantine/core';
import { useState } from 'react';
import { useDataset } from '../../api/useDataset';

/** Asks which of the log's other columns a real request holds. `context` is null while all do. */
export function useKnownContext(recommender?: string) {
  const { domains, recommenders, userDomain, itemDomain } = useDataset();
  const [unknown, setUnknown] = useState<string[]>([]);
  const target = recommenders.find(({ name }) => name === recommender)?.target;
  const asker = target === userDomain ? itemDomain : userDomain;
  const rootOf = (name?: string): string | undefined => {
    const source = domains.find((domain) => domain.name === name)?.source;
    return source ? rootOf(source) : name;
  };
  const offered = domains.flatMap(({ name, kind }) =>
    kind === 'LOGGED' && name !== rootOf(target) && name !== asker ? [name] : [],
  );
  const known = offered.filter((name) => !unknown.includes(name));

  const field = offered.length > 0 && (
    <Checkbox.Group
      label="Known when you ask for recommendations"
      description="Untick what you learn only once someone has chosen, such as the price paid. It would give the answer away."
      value={known}
      onChange={(ticked) => setUnknown(offered.filter((name) => !ticked.includes(name)))}
    >
      <Group mt="xs" gap="xs">
        {offered.map((name) => (
          <Checkbox key={name} value={name} label={name} mr="xs" />
        ))}
      </Group>
    </Checkbox.Group>
  );
  return { field, context: known.length === offered.length ? null : known };
}

import { Checkbox, Group } from '@mantine/core';
import { useState } from 'react';
import { useDataset } from '../../api/useDataset';

/** Asks which of the log's other columns a real request holds. `context` is null while the server decides. */
export function useKnownContext(recommender?: string) {
  const { domains, recommenders, userDomain, itemDomain } = useDataset();
  const [ticked, setTicked] = useState<string[] | null>(null);
  const target = recommenders.find(({ name }) => name === recommender)?.target;
  const asker = target === userDomain ? itemDomain : userDomain;
  const rootOf = (name?: string): string | undefined => {
    const source = domains.find((domain) => domain.name === name)?.source;
    return source ? rootOf(source) : name;
  };
  const offered = domains.flatMap(({ name, kind }) =>
    kind === 'LOGGED' && name !== rootOf(target) && name !== asker ? [name] : [],
  );
  const known = offered.filter((name) => ticked?.includes(name));

  const field = offered.length > 0 && (
    <>
      <Checkbox
        label="Choose the columns that requests hold"
        description="Otherwise all count as known, except those that follow from what is recommended, such as its category."
        checked={ticked !== null}
        onChange={(event) => setTicked(event.currentTarget.checked ? [] : null)}
      />
      {ticked && (
        <Checkbox.Group
          label="Known when you ask for recommendations"
          description="Leave out what you learn only once someone has chosen, such as the price paid. It would give the answer away."
          value={known}
          onChange={setTicked}
        >
          <Group mt="xs" gap="xs">
            {offered.map((name) => (
              <Checkbox key={name} value={name} label={name} mr="xs" />
            ))}
          </Group>
        </Checkbox.Group>
      )}
    </>
  );
  return { field, context: ticked && offered.length > 0 ? known : null };
}

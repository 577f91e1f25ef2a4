import { useState } from 'react';
import { counterpartOf } from '../../api/counterpartOf';
import { useDataset } from '../../api/useDataset';
import { useSuggestions } from '../../api/useSuggestions';
import { EntitiesField, type EntityRef } from '../fields/EntitiesField';

/** The request that a preview answers, and its field. It starts as the busiest user, or item when users are ranked. */
export function useSampleQuery(target: string) {
  const domain = counterpartOf(useDataset(), target);
  const { suggestions, failure } = useSuggestions(domain, '');
  const [now] = useState(() => new Date().toISOString());
  const [chosen, setChosen] = useState<{ target: string; entities: EntityRef[] }>();

  const sample = (failure ? [] : suggestions)?.slice(0, 1).map(({ key }) => ({ domain, key }));
  const query = chosen?.target === target ? chosen.entities : sample;
  return {
    /** Null until the sample is known. */
    variables: query ? { query, at: now } : null,
    field: (
      <EntitiesField
        key={target}
        label="Preview for"
        add="Add context"
        offered={[domain]}
        value={query ?? []}
        onChange={(entities) => setChosen({ target, entities })}
      />
    ),
  };
}

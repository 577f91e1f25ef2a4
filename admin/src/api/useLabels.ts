import { gql } from 'urql';
import { useApi } from './useApi';
import { useDataset } from './useDataset';

const mostKeys = 30;

/** The name to show for each of a few keys: its label, or else the key. */
export function useLabels(domain: string, keys: readonly string[]): (key: string) => string {
  const { name: dataset, domains } = useDataset();
  const logged = domains.some(({ name, kind }) => name === domain && kind === 'LOGGED');
  const asked = keys.slice(0, mostKeys).map((key, index) => [`key${index}`, key]);
  const declared = asked.map(([name]) => `$${name}: String!`).join(' ');
  const fields = asked.map(
    ([name]) => `${name}: entity(dataset: $dataset, domain: $domain, key: $${name}) { key label }`,
  );
  const query = gql<Record<string, { key: string; label: string | null } | null>>(
    `query Labels($dataset: String! $domain: String! ${declared}) { __typename ${fields.join(' ')} }`,
  );
  const { data = {} } = useApi(
    query,
    logged && asked.length > 0 ? { dataset, domain, ...Object.fromEntries(asked) } : null,
  );
  return (key) => Object.values(data).find((entity) => entity?.key === key)?.label ?? key;
}

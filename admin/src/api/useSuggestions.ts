import { graphql } from './graphql';
import { useApi } from './useApi';
import { useDataset } from './useDataset';

const Suggestions = graphql(`
  query Suggestions($dataset: String!, $domain: String!, $search: String) {
    overview(dataset: $dataset) {
      domain(name: $domain) {
        name
        values(search: $search, first: 24) {
          key
          label
        }
      }
    }
  }
`);

/** A domain's values that match a search, busiest first. A null domain asks nothing. */
export function useSuggestions(domain: string | null, search: string) {
  const dataset = useDataset().name;
  const { data, busy, failure } = useApi(
    Suggestions,
    domain ? { dataset, domain, search: search || null } : null,
  );
  const found = data?.overview.domain;
  return { suggestions: found?.name === domain ? found.values : undefined, busy, failure };
}

import { createContext, use } from 'react';
import { graphql, type ResultOf } from './graphql';

export const DatasetQuery = graphql(`
  query Dataset($name: String!) {
    dataset(name: $name) {
      name
      timeZone
      userDomain
      itemDomain
      eventCount
      domains {
        name
        kind
        role
        source
        attributes {
          name
          kind
          public
        }
        ranges {
          name
          from
          to
        }
        groups {
          name
          keys
        }
      }
      eventTypes {
        name
        weight
        effect
      }
      recommenders {
        name
        target
        version
        biases
      }
      biases {
        name
      }
    }
  }
`);

export type Dataset = NonNullable<ResultOf<typeof DatasetQuery>['dataset']>;
export type Domain = Dataset['domains'][number];

export const DatasetContext = createContext<Dataset | null>(null);

/** The chosen dataset, on a page that is not listed as `standalone`. */
export function useDataset(): Dataset {
  return use(DatasetContext)!;
}

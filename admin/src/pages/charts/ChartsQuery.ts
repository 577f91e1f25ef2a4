import { graphql, type ResultOf } from '../../api/graphql';

export const ChartsQuery = graphql(`
  query Charts($dataset: String!, $input: ChartInput!, $durable: DurableInput!, $k: Int!) {
    charts(dataset: $dataset, input: $input) {
      similarUsers
      periods {
        label
        entries {
          key
          entity {
            label
          }
        }
      }
      aggregates(first: $k) {
        method
        results {
          key
          score
        }
        agreement {
          method
          tau
        }
      }
    }
    durableTopK(dataset: $dataset, input: $durable) {
      key
      periods
    }
  }
`);

export type ChartsAnswer = ResultOf<typeof ChartsQuery>;

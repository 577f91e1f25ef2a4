import { graphql, type ResultOf } from '../../api/graphql';
import { EstimateFragment } from './Estimate';

export const AccuracyFragment = graphql(
  `
    fragment Measured on Accuracy {
      hitRates {
        k
        value
        low
        high
      }
      precision {
        ...Likely
      }
      recall {
        ...Likely
      }
      ndcg {
        ...Likely
      }
      map {
        ...Likely
      }
      mrr {
        ...Likely
      }
      coverage {
        ...Likely
      }
      novelty {
        ...Likely
      }
    }
  `,
  [EstimateFragment],
);

export type Accuracy = ResultOf<typeof AccuracyFragment>;

/** One line of the curves, and one row of their table. */
export interface Contender {
  name: string;
  note?: string;
  colour: string;
  dashed?: boolean;
  accuracy: Accuracy;
}

import { graphql, type ResultOf } from '../../../api/graphql';
import { AccuracyFragment } from '../Accuracy';
import { EstimateFragment } from '../Estimate';
import { SplitFragment } from '../Split';

const Weighted = graphql(`
  fragment Weighted on Factor {
    domains
    weight
    restartWeight
  }
`);

const Mixed = graphql(`
  fragment Mixed on Signal {
    kind
    domains
    exponents
    eventHalfLifeDays
    saturation
  }
`);

const Learned = graphql(`
  fragment Learned on RecommenderSettings {
    method
    damping
    popularityDiscount
    trend
    trendHalfLifeDays
    saturation
    eventHalfLifeDays
  }
`);

/** A report is as of its job's end, so the serving versions come with it, in the same shape as `tuned`. */
export const TuningQuery = graphql(
  `
    query Tuning($id: ID!, $dataset: String!) {
      job(id: $id) {
        tuning {
          outcome
          recommender
          baseVersion
          savedVersion
          sampledShare
          rejectedFactors
          heldBackDomains
          split {
            ...Division
          }
          tuned {
            factors {
              ...Weighted
            }
            mix {
              ...Mixed
            }
            settings {
              ...Learned
            }
          }
          comparison {
            events
            users
            before {
              ...Measured
            }
            after {
              ...Measured
            }
            hitRateGain {
              ...Likely
            }
            ndcgGain {
              ...Likely
            }
            steps {
              kind
              factor
              gain {
                ...Likely
              }
            }
          }
        }
      }
      dataset(name: $dataset) {
        recommenders {
          name
          version
          factors {
            ...Weighted
          }
          mix {
            ...Mixed
          }
          settings {
            ...Learned
          }
        }
      }
    }
  `,
  [Weighted, Mixed, Learned, AccuracyFragment, EstimateFragment, SplitFragment],
);

type Answer = ResultOf<typeof TuningQuery>;
export type Tuning = NonNullable<NonNullable<Answer['job']>['tuning']>;
export type Tuned = NonNullable<Tuning['tuned']>;
export type Comparison = NonNullable<Tuning['comparison']>;
export type Serving = NonNullable<Answer['dataset']>['recommenders'][number];

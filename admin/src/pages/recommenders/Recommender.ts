import { graphql, type ResultOf, type Schema } from '../../api/graphql';

export const RecommenderFragment = graphql(`
  fragment Version on Recommender {
    name
    version
    author
    savedAt
    target
    biases
    factors {
      domains
      weight
      restartWeight
    }
    mix {
      kind
      domains
      exponents
      eventHalfLifeDays
      saturation
      regularisation
    }
    settings {
      method
      damping
      popularityDiscount
      trend
      trendHalfLifeDays
      eventHalfLifeDays
      windowDays
      saturation
      neighbours
      dimensions
      regularisation
      excludeSeen
    }
    rules {
      filters {
        attribute
        in
        notIn
        gte
        lte
      }
      boosts {
        keys
        multiplier
        where {
          attribute
          in
          notIn
          gte
          lte
        }
      }
      pins {
        key
        position
      }
      fallbackCharts {
        period
        periods
        k
        durability
      }
      caps {
        attribute
        max
      }
    }
  }
`);

export type Recommender = ResultOf<typeof RecommenderFragment>;
export type Factor = Recommender['factors'][number];
export type Rules = Recommender['rules'];
export type Settings = Recommender['settings'];
export type Draft = Pick<Recommender, 'target' | 'biases' | 'factors' | 'mix' | 'rules'> & Settings;

type Whole = Required<Omit<Schema<'RecommenderInput'>, 'name'>> & {
  factors: Required<Schema<'FactorInput'>>[];
  mix: Required<Schema<'SignalInput'>>[];
  rules: Required<Schema<'RulesInput'>>;
};

/** It stops compiling when the API gains a setting that the fragment lacks, which a preview or a copy would drop. */
export function draftOf({ target, biases, factors, mix, rules, settings }: Recommender): Draft {
  return { target, biases, factors, mix, rules, ...settings } satisfies Whole;
}

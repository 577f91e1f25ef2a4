import { graphql, type ResultOf } from '../../api/graphql';

export const ResultFragment = graphql(`
  fragment Listed on Result {
    key
    score
    biasScore
    source
    entity {
      domain
      label
    }
  }
`);

export const UnusedFragment = graphql(`
  fragment Unused on UnusedEntity {
    domain
    key
    reason
  }
`);

export const RankedFragment = graphql(
  `
    fragment Ranked on Ranking {
      results {
        ...Listed
      }
      unused {
        ...Unused
      }
    }
  `,
  [ResultFragment, UnusedFragment],
);

export type Ranked = ResultOf<typeof RankedFragment>;
export type Result = ResultOf<typeof ResultFragment>;

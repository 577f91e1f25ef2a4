import { graphql, type ResultOf } from '../../api/graphql';

export const EstimateFragment = graphql(`
  fragment Likely on Estimate {
    value
    low
    high
  }
`);

export type Estimate = ResultOf<typeof EstimateFragment>;

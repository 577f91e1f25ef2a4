import { graphql } from '../../api/graphql';
import { RankedFragment } from './Ranked';

export const RecommendQuery = graphql(
  `
    query Recommend(
      $dataset: String!
      $recommender: String!
      $query: [SeedInput!]!
      $at: DateTime
      $options: RankingOptions
    ) {
      ranking: recommend(
        dataset: $dataset
        recommender: $recommender
        query: $query
        at: $at
        options: $options
      ) {
        ...Ranked
      }
    }
  `,
  [RankedFragment],
);

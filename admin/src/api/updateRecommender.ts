import { graphql, type Schema } from './graphql';
import { Mistake, mutate } from './mutate';

const Update = graphql(
  `
    mutation UpdateRecommender(
      $dataset: String!
      $name: String!
      $version: Int!
      $input: RecommenderUpdateInput!
    ) {
      recommenderUpdate(dataset: $dataset, recommender: $name, expectedVersion: $version, input: $input) {
        recommender {
          version
        }
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

/** Publishes changes to a version, and returns the new one. It fails with CONFLICT if another has come since. */
export async function updateRecommender(
  dataset: string,
  { name, version }: { name: string; version: number },
  input: Schema<'RecommenderUpdateInput'>,
): Promise<number> {
  const { recommender } = await mutate(Update, { dataset, name, version, input });
  return recommender!.version;
}

import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useDataset } from '../../api/useDataset';
import { ConfirmButton } from '../../components/ConfirmButton';
import { useRoute } from '../../routing/useRoute';
import type { Recommender } from './Recommender';

const Delete = graphql(
  `
    mutation DeleteRecommender($dataset: String!, $name: String!, $version: Int!) {
      recommenderDelete(dataset: $dataset, recommender: $name, expectedVersion: $version) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function DeleteRecommender({ recommender: { name, version } }: { recommender: Recommender }) {
  const route = useRoute();
  const dataset = useDataset();
  return (
    <ConfirmButton
      question={`Delete “${name}”?`}
      consequence="All its versions go too, and requests that name it will fail. This cannot be undone."
      onConfirm={async () => {
        await mutate(Delete, { dataset: dataset.name, name, version });
        route.go('recommenders');
        return `Deleted “${name}”.`;
      }}
    >
      Delete
    </ConfirmButton>
  );
}

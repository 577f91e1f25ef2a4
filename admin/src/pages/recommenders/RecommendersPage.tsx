import { Button } from '@mantine/core';
import { SearchX } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { Empty } from '../../components/Empty';
import { Loaded } from '../../components/Loaded';
import { useRoute } from '../../routing/useRoute';
import { RecommenderFragment } from './Recommender';
import { RecommenderEditor } from './RecommenderEditor';
import { RecommenderList } from './RecommenderList';

const Recommenders = graphql(
  `
    query Recommenders($dataset: String!) {
      dataset(name: $dataset) {
        recommenders {
          ...Version
        }
      }
    }
  `,
  [RecommenderFragment],
);

export default function RecommendersPage() {
  const route = useRoute();
  const name = route.params.get('name');
  return <Chosen key={name} name={name} back={route.href('recommenders')} />;
}

function Chosen({ name, back }: { name: string | null; back: string }) {
  // Asking again shows a colleague's change before this person tries to publish over it.
  const answer = useApi(Recommenders, { dataset: useDataset().name }, { pollSeconds: 15 });
  return (
    <Loaded answer={answer}>
      {({ dataset }) => {
        const recommenders = dataset?.recommenders ?? [];
        if (name === null) return <RecommenderList recommenders={recommenders} />;
        const published = recommenders.find((recommender) => recommender.name === name);
        return published ? (
          <RecommenderEditor published={published} />
        ) : (
          <Empty icon={SearchX} title={`There is no recommender “${name}”`}>
            <Button component="a" href={back}>
              See all recommenders
            </Button>
          </Empty>
        );
      }}
    </Loaded>
  );
}

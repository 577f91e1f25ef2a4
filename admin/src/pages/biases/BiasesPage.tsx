import { Button } from '@mantine/core';
import { SearchX } from 'lucide-react';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { Empty } from '../../components/Empty';
import { Loaded } from '../../components/Loaded';
import { useRoute } from '../../routing/useRoute';
import { BiasesQuery } from './Bias';
import { BiasEditor } from './BiasEditor';
import { BiasList } from './BiasList';

export default function BiasesPage() {
  const route = useRoute();
  const name = route.params.get('name');
  if (route.params.has('new')) return <BiasEditor />;
  return <Chosen key={name} name={name} back={route.href('biases')} />;
}

function Chosen({ name, back }: { name: string | null; back: string }) {
  const answer = useApi(BiasesQuery, { dataset: useDataset().name }, { pollSeconds: 10 });
  return (
    <Loaded answer={answer}>
      {({ dataset }) => {
        const biases = dataset?.biases ?? [];
        if (name === null) return <BiasList biases={biases} />;
        const saved = biases.find((bias) => bias.name === name);
        return saved ? (
          <BiasEditor saved={saved} />
        ) : (
          <Empty icon={SearchX} title={`There is no bias “${name}”`}>
            <Button component="a" href={back}>
              See all biases
            </Button>
          </Empty>
        );
      }}
    </Loaded>
  );
}

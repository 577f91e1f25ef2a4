import { Select, TextInput } from '@mantine/core';
import { useState } from 'react';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useAction } from '../../api/useAction';
import { useDataset } from '../../api/useDataset';
import { DomainSelect } from '../../components/fields/DomainSelect';
import { Form } from '../../components/Form';
import { useRoute } from '../../routing/useRoute';
import { firstFactors } from './factors/firstFactors';
import { draftOf, type Recommender } from './Recommender';

const Create = graphql(
  `
    mutation CreateRecommender($dataset: String!, $input: RecommenderInput!) {
      recommenderSave(dataset: $dataset, input: $input, expectedVersion: 0) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function NewRecommender({ others, onCancel }: { others: Recommender[]; onCancel(): void }) {
  const dataset = useDataset();
  const route = useRoute();
  const [name, setName] = useState('');
  const [original, setOriginal] = useState(others.at(0)?.name ?? null);
  const [target, setTarget] = useState(dataset.itemDomain ?? dataset.domains[0].name);

  const create = useAction(async () => {
    const copied = others.find((other) => other.name === original);
    const draft = copied ? draftOf(copied) : { target, factors: firstFactors(dataset, target) };
    await mutate(Create, { dataset: dataset.name, input: { ...draft, name: name.trim() } });
    route.go('recommenders', { name: name.trim() });
  });
  return (
    <Form action={create} submit="Create" onCancel={onCancel}>
      <TextInput
        label="Name"
        description="Your product asks for it by this name, so nobody sees its results until then."
        placeholder="home-page"
        required
        data-autofocus
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Select
        label="Start as a copy of"
        placeholder="Nothing: start afresh"
        data={others.map((other) => other.name)}
        clearable
        allowDeselect
        value={original}
        onChange={setOriginal}
      />
      {original === null && <DomainSelect label="What it ranks" value={target} onChange={setTarget} />}
    </Form>
  );
}

import { Select, Switch } from '@mantine/core';
import { useState } from 'react';
import { graphql } from '../../../api/graphql';
import { Mistake, mutate } from '../../../api/mutate';
import { useAction } from '../../../api/useAction';
import { useDataset } from '../../../api/useDataset';
import { ChoiceField } from '../../../components/fields/ChoiceField';
import { Form } from '../../../components/Form';
import { Panel } from '../../../components/Panel';
import { useRoute } from '../../../routing/useRoute';
import { useKnownContext } from '../useKnownContext';

const Start = graphql(
  `
    mutation StartTuning(
      $dataset: String!
      $recommender: String!
      $seconds: Int!
      $mix: Boolean!
      $context: [String!]
    ) {
      tuningStart(
        dataset: $dataset
        recommender: $recommender
        seconds: $seconds
        mix: $mix
        context: $context
      ) {
        job {
          id
        }
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

const budgets = {
  '10': 'Quick (about 10 seconds)',
  '90': 'Normal (about 90 seconds)',
  '600': 'Thorough (about 10 minutes)',
};

export function StartTuning({ first }: { first: string }) {
  const route = useRoute();
  const { name: dataset, recommenders } = useDataset();
  const [recommender, setRecommender] = useState(first);
  const [seconds, setSeconds] = useState<keyof typeof budgets>('90');
  const [mix, setMix] = useState(true);
  const { field, context } = useKnownContext(recommender);

  const start = useAction(async () => {
    const { job } = await mutate(Start, { dataset, recommender, mix, context, seconds: Number(seconds) });
    route.go('evaluation', { run: job!.id });
  });
  return (
    <Panel title="Tune" hint="Let Meander search for better factors, weights and settings.">
      <Form action={start} submit="Start tuning">
        <Select
          label="Recommender to improve"
          description="Its rules and biases stay as they are."
          data={recommenders.map(({ name }) => name)}
          value={recommender}
          onChange={(name) => setRecommender(name!)}
        />
        <ChoiceField label="Effort" choices={budgets} value={seconds} onChange={setSeconds} />
        {field}
        <Switch
          label="Also learn a mix"
          description="Blends in other evidence, such as popularity and each person’s history. It takes more memory."
          checked={mix}
          onChange={() => setMix(!mix)}
        />
      </Form>
    </Panel>
  );
}

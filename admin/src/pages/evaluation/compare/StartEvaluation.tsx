import { MultiSelect, Switch } from '@mantine/core';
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
    mutation StartEvaluation($dataset: String!, $input: EvaluationInput!) {
      evaluationStart(dataset: $dataset, input: $input) {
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

const samples = {
  '1000': '1,000 events (quick)',
  '10000': '10,000 events',
  all: 'All that is set aside (most exact)',
};

export function StartEvaluation({ first }: { first: string }) {
  const route = useRoute();
  const dataset = useDataset();
  const [recommenders, setRecommenders] = useState([first]);
  const [sample, setSample] = useState<keyof typeof samples>('1000');
  const [baselines, setBaselines] = useState(true);
  const [factorSets, setFactorSets] = useState(false);
  const { field, context } = useKnownContext(recommenders[0]);
  const target = dataset.recommenders.find(({ name }) => name === recommenders[0])?.target;

  const start = useAction(async () => {
    const input = {
      recommenders,
      baselines,
      factorSets,
      context,
      sample: sample === 'all' ? 0 : Number(sample),
    };
    const { job } = await mutate(Start, { dataset: dataset.name, input });
    route.go('evaluation', { run: job!.id });
  });
  return (
    <Panel title="Evaluate" hint="See how often your recommenders get it right, beside other methods.">
      <Form action={start} submit="Start evaluation">
        <MultiSelect
          label="Recommenders"
          description="Those that rank the same thing can be compared."
          data={dataset.recommenders.map((each) => ({
            value: each.name,
            label: each.name,
            disabled: target !== undefined && each.target !== target,
          }))}
          required={recommenders.length === 0}
          withAsterisk={false}
          value={recommenders}
          onChange={setRecommenders}
        />
        <ChoiceField label="Test on" choices={samples} value={sample} onChange={setSample} />
        {field}
        <Switch
          label="Compare with the standard methods"
          checked={baselines}
          onChange={() => setBaselines(!baselines)}
        />
        <Switch
          label="Compare with the factor presets, F1 to F8"
          checked={factorSets}
          onChange={() => setFactorSets(!factorSets)}
        />
      </Form>
    </Panel>
  );
}

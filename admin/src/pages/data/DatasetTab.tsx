import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useDataset } from '../../api/useDataset';
import { useDatasetNames } from '../../api/useDatasetNames';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Facts } from '../../components/Facts';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';

const Delete = graphql(
  `
    mutation DeleteDataset($dataset: String!) {
      datasetDelete(dataset: $dataset) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function DatasetTab() {
  const route = useRoute();
  const { names } = useDatasetNames();
  const { name, eventCount, userDomain, itemDomain, timeZone } = useDataset();
  const remove = useViewer().canForAll('ADMIN') && (
    <ConfirmButton
      question={`Delete “${name}”?`}
      consequence={`Its ${format.count(eventCount, 'event')}, catalogue, recommenders, biases and keys are deleted for good.`}
      typed={name}
      onConfirm={async () => {
        await mutate(Delete, { dataset: name });
        const next = names.find((other) => other !== name);
        route.go(next ? 'overview' : 'import', { dataset: next });
        return `Deleted “${name}”.`;
      }}
    >
      Delete dataset
    </ConfirmButton>
  );
  return (
    <Panel title={name} hint="The roles and the time zone were fixed when it was made." actions={remove}>
      <Facts
        facts={[
          ['Events', format.number(eventCount)],
          ['Users are in', userDomain ?? 'No column'],
          ['Items are in', itemDomain ?? 'No column'],
          ['Time zone', timeZone],
        ]}
      />
    </Panel>
  );
}

import { Button, Text } from '@mantine/core';
import { graphql } from '../../../api/graphql';
import { Mistake, mutate } from '../../../api/mutate';
import { useAction } from '../../../api/useAction';
import { useViewer } from '../../../api/useViewer';
import type { Job } from '../../../components/jobs/Job';
import { Panel } from '../../../components/Panel';
import { Problem } from '../../../components/Problem';
import { useRoute } from '../../../routing/useRoute';
import { standingOf } from './standingOf';
import type { Serving, Tuning } from './Tuning';

const Apply = graphql(
  `
    mutation ApplyTuning($dataset: String!, $job: ID!) {
      tuningApply(dataset: $dataset, job: $job) {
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

export function Outcome({ job, tuning, serving }: { job: Job; tuning: Tuning; serving?: Serving }) {
  const route = useRoute();
  const editable = useViewer().can('EDIT');
  const { dataset } = job;
  const { title, advice, applicable } = standingOf(tuning, serving);
  const apply = useAction(async () => {
    const { recommender } = await mutate(Apply, { dataset, job: job.id });
    return `Version ${recommender!.version} of “${tuning.recommender}” is live.`;
  });

  const actions = serving && (
    <>
      <Button
        component="a"
        variant="default"
        href={route.href('recommenders', { dataset, name: serving.name })}
      >
        Open recommender
      </Button>
      {applicable && editable && (
        <Button loading={apply.busy} onClick={() => apply.run()}>
          Apply
        </Button>
      )}
    </>
  );
  return (
    <Panel title={title} hint={advice} actions={actions}>
      {applicable && !editable && <Text>Applying it needs a key with the Edit scope.</Text>}
      {applicable && <Problem failure={apply.failure} />}
      {tuning.comparison && (
        <Text size="xs" c="dimmed">
          A hit is a real choice that was in the top 10. Order (NDCG, from 0 to 1) is how near the top such
          choices were. To win, neither may fall, and one must rise by more than chance would explain.
        </Text>
      )}
    </Panel>
  );
}

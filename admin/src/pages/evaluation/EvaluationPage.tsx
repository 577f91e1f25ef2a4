import { Button, SimpleGrid, Stack } from '@mantine/core';
import { Lock, Waypoints } from 'lucide-react';
import { useDataset } from '../../api/useDataset';
import { useViewer } from '../../api/useViewer';
import { Empty } from '../../components/Empty';
import { Page } from '../../components/Page';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { StartEvaluation } from './compare/StartEvaluation';
import { PastRuns } from './PastRuns';
import { Run } from './Run';
import { StartTuning } from './tune/StartTuning';

export default function EvaluationPage() {
  const id = useRoute().params.get('run');
  if (id) return <Run key={id} id={id} />;
  return (
    <Page
      title="Evaluate and tune"
      hint="Both set a part of your log aside, and check how well the rest predicts it. Nothing that people see changes until you apply a result."
    >
      <Stack>
        <Starters />
        <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
          <PastRuns kind="EVALUATION" title="Earlier evaluations" />
          <PastRuns kind="TUNING" title="Earlier tuning runs" />
        </SimpleGrid>
      </Stack>
    </Page>
  );
}

function Starters() {
  const route = useRoute();
  const { recommenders, eventCount } = useDataset();
  if (!useViewer().can('EDIT')) {
    return (
      <Panel>
        <Empty icon={Lock} title="Your key can only look" hint="Starting a run needs the Edit scope." />
      </Panel>
    );
  }
  if (eventCount === 0 || recommenders.length === 0) {
    return (
      <Panel>
        <Empty icon={Waypoints} title="Nothing to measure yet" hint="It takes some events and a recommender.">
          <Button component="a" href={route.href(eventCount === 0 ? 'overview' : 'recommenders')}>
            {eventCount === 0 ? 'See the first steps' : 'Make a recommender'}
          </Button>
        </Empty>
      </Panel>
    );
  }
  const first = (recommenders.find(({ name }) => name === 'items') ?? recommenders[0]).name;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <StartEvaluation first={first} />
      <StartTuning first={first} />
    </SimpleGrid>
  );
}

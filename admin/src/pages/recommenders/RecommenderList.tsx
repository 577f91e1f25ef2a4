import { Anchor, Badge, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Waypoints } from 'lucide-react';
import { useViewer } from '../../api/useViewer';
import { DialogButton } from '../../components/DialogButton';
import { Empty } from '../../components/Empty';
import { Legend } from '../../components/Legend';
import { Page } from '../../components/Page';
import { seriesColour } from '../../components/seriesColour';
import { ShareBar } from '../../components/ShareBar';
import { useRoute } from '../../routing/useRoute';
import { domainLabel } from '../../text/domainLabel';
import { factorLabel } from '../../text/factorLabel';
import { bylineOf } from './bylineOf';
import { NewRecommender } from './NewRecommender';
import type { Recommender } from './Recommender';

export function RecommenderList({ recommenders }: { recommenders: Recommender[] }) {
  const add = useViewer().can('EDIT') && (
    <DialogButton label="New recommender">
      {(close) => <NewRecommender others={recommenders} onCancel={close} />}
    </DialogButton>
  );
  return (
    <Page
      title="Recommenders"
      hint="Each one decides what is ranked, and what counts in ranking it."
      actions={add}
    >
      {recommenders.length === 0 && (
        <Empty
          icon={Waypoints}
          title="No recommender yet"
          hint="Make one to rank any column of this dataset."
        />
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {recommenders.map((recommender) => (
          <Summary key={recommender.name} recommender={recommender} />
        ))}
      </SimpleGrid>
    </Page>
  );
}

function Summary({ recommender }: { recommender: Recommender }) {
  const route = useRoute();
  const { name, target, factors, mix, biases } = recommender;
  const shares = factors.map(({ domains, weight }, index) => ({
    label: factorLabel(domains),
    value: weight,
    colour: seriesColour(index),
  }));
  return (
    <Paper withBorder radius="lg" p="md" pos="relative" miw={0} className="linked">
      <Stack gap="sm" h="100%">
        <Group gap="xs">
          <Title order={2} miw={0}>
            <Anchor href={route.href('recommenders', { name })} inherit c="inherit" underline="never">
              {name}
            </Anchor>
          </Title>
          <Badge>Ranks {domainLabel(target)}</Badge>
          {mix.length > 0 && <Badge color="indigo">Learned mix</Badge>}
          {biases.map((bias) => (
            <Badge key={bias} color="orange">
              Bias: {bias}
            </Badge>
          ))}
        </Group>
        <ShareBar shares={shares} />
        <Legend entries={shares} />
        <Text size="xs" c="dimmed" mt="auto">
          {bylineOf(recommender)}
        </Text>
      </Stack>
    </Paper>
  );
}

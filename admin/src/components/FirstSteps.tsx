import { Button, Text, Timeline } from '@mantine/core';
import { useViewer } from '../api/useViewer';
import { useRoute } from '../routing/useRoute';
import { Panel } from './Panel';

export function FirstSteps() {
  const route = useRoute();
  const { can } = useViewer();
  return (
    <Panel title="Three steps to a first recommendation">
      <Timeline active={0} bulletSize={28} lineWidth={2} my="sm" maw={620}>
        <Timeline.Item bullet="1" title="Import a log">
          <Text c="dimmed">
            A CSV file with a row for each purchase, play or view. It needs a column for the user and one for
            the item. A time, and columns such as place or device, make recommendations better.
          </Text>
          {can('RECORD') ? (
            <Button component="a" href={route.href('import', { kind: 'events' })} mt="sm">
              Import a file
            </Button>
          ) : (
            <Text mt="xs">Your key cannot import. Ask an administrator to do this step.</Text>
          )}
        </Timeline.Item>
        <Timeline.Item bullet="2" title="Try it in the playground">
          <Text c="dimmed">
            Meander sets up recommenders for you. Pick a user, and see what they get and why.
          </Text>
        </Timeline.Item>
        <Timeline.Item bullet="3" title="Put it in your product">
          <Text c="dimmed">Make a key, and give a developer the request that the playground writes.</Text>
        </Timeline.Item>
      </Timeline>
    </Panel>
  );
}

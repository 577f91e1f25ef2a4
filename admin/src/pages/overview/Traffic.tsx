import { SimpleGrid, Text } from '@mantine/core';
import { Activity } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { CountChart } from '../../components/CountChart';
import { Empty } from '../../components/Empty';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { format } from '../../text/format';

const TrafficQuery = graphql(`
  query Traffic($dataset: String!) {
    traffic(dataset: $dataset) {
      requests
      errors
      p50
      p95
      minutes {
        start
        requests
      }
    }
  }
`);

export function Traffic() {
  const answer = useApi(TrafficQuery, { dataset: useDataset().name }, { pollSeconds: 10 });
  return (
    <Panel title="Requests" hint="In the last hour, on this server.">
      <Loaded answer={answer}>
        {({ traffic: { requests, errors, p50, p95, minutes } }) => {
          if (requests === 0) return <Empty icon={Activity} title="No requests in the last hour" />;
          const figures = {
            Requests: format.number(requests),
            Failed: format.number(errors),
            'Typical time': p50 === null ? '–' : `${format.score(p50)} ms`,
            '95% within': p95 === null ? '–' : `${format.score(p95)} ms`,
          };
          return (
            <>
              <SimpleGrid cols={{ base: 2, xs: 4 }} spacing="xs">
                {Object.entries(figures).map(([label, value]) => (
                  <div key={label}>
                    <Text size="xs" c="dimmed">
                      {label}
                    </Text>
                    <Text size="lg" fw={650}>
                      {value}
                    </Text>
                  </div>
                ))}
              </SimpleGrid>
              <CountChart
                label="Requests a minute"
                height={130}
                points={minutes.map((minute) => ({
                  name: format.clock(minute.start),
                  count: minute.requests,
                }))}
              />
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

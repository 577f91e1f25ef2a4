import { Text } from '@mantine/core';
import { useState } from 'react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { CountChart } from '../../components/CountChart';
import { DomainSelect } from '../../components/fields/DomainSelect';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { format } from '../../text/format';

const Tail = graphql(`
  query LongTail($dataset: String!, $domain: String!) {
    overview(dataset: $dataset) {
      domain(name: $domain) {
        longTail {
          rank
          eventCount
          cumulativeShare
        }
      }
    }
  }
`);

export function LongTail() {
  const dataset = useDataset();
  const [domain, setDomain] = useState(dataset.itemDomain ?? dataset.domains[0].name);
  const answer = useApi(Tail, { dataset: dataset.name, domain });
  const choice = (
    <DomainSelect
      aria-label="Domain of the long tail"
      size="xs"
      w={130}
      value={domain}
      onChange={setDomain}
    />
  );
  return (
    <Panel
      title="The long tail"
      hint="Events for each, from the busiest to the quietest."
      actions={choice}
      busy={answer.busy}
    >
      <Loaded answer={answer}>
        {({ overview }) => {
          const points = overview.domain.longTail;
          const half = points.find(({ cumulativeShare }) => cumulativeShare >= 0.5);
          if (!half) return <Text c="dimmed">No event has a value in this domain.</Text>;
          return (
            <>
              <CountChart
                label="Events by rank"
                points={points.map(({ rank, eventCount }) => ({
                  name: `No. ${format.number(rank)}`,
                  count: eventCount,
                }))}
              />
              <Text>
                The busiest <b>{format.number(half.rank)}</b> of {format.number(points.at(-1)!.rank)} have{' '}
                <b>{format.percent(half.cumulativeShare)}</b> of the events.
              </Text>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

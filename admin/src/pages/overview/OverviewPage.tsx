import { Button, SimpleGrid } from '@mantine/core';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { Figure } from '../../components/Figure';
import { FirstSteps } from '../../components/FirstSteps';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';
import { DomainSizes } from './DomainSizes';
import { EventsOverTime, TimelineFragment } from './EventsOverTime';
import { Graphs } from './Graphs';
import { LongTail } from './LongTail';
import { Traffic } from './Traffic';

const Overview = graphql(
  `
    query Overview($dataset: String!) {
      overview(dataset: $dataset) {
        timeline {
          ...Buckets
        }
        domains {
          name
          valueCount
          coverage
        }
      }
    }
  `,
  [TimelineFragment],
);

export default function OverviewPage() {
  const route = useRoute();
  const { name, eventCount, userDomain, itemDomain, recommenders, biases } = useDataset();
  const answer = useApi(Overview, eventCount > 0 ? { dataset: name } : null);
  if (eventCount === 0) {
    return (
      <Page title="Overview" hint={`“${name}” has no events yet.`}>
        <FirstSteps />
      </Page>
    );
  }
  const tryIt = (
    <Button component="a" href={route.href('playground')}>
      Try recommendations
    </Button>
  );
  return (
    <Page title="Overview" hint={`What “${name}” holds, and how it is being used.`} actions={tryIt}>
      <Loaded answer={answer}>
        {({ overview: { timeline, domains } }) => {
          const role = (label: string, noun: string, domain: string | null) => {
            const size = domains.find((other) => other.name === domain);
            const each = size?.valueCount
              ? format.compact((eventCount * size.coverage) / size.valueCount)
              : 0;
            return (
              size && (
                <Figure
                  label={label}
                  value={format.number(size.valueCount)}
                  note={`${each} events per ${noun}`}
                />
              )
            );
          };
          return (
            <>
              <SimpleGrid cols={{ base: 2, md: 4 }}>
                <Figure label="Events" value={format.number(eventCount)} note="Rows in the log" />
                {role('Users', 'user', userDomain)}
                {role('Items', 'item', itemDomain)}
                <Figure
                  label="Recommenders"
                  value={String(recommenders.length)}
                  note={`and ${format.count(biases.length, 'bias', 'biases')}`}
                />
              </SimpleGrid>
              <EventsOverTime timeline={timeline} />
              <SimpleGrid cols={{ base: 1, md: 2 }}>
                <LongTail />
                <DomainSizes sizes={domains} />
                <Traffic />
                <Graphs />
              </SimpleGrid>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

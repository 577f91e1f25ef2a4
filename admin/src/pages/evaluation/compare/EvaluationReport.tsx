import { Stack, Tabs } from '@mantine/core';
import { graphql } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import type { Job } from '../../../components/jobs/Job';
import { Loaded } from '../../../components/Loaded';
import { useRoute } from '../../../routing/useRoute';
import { SplitFragment, splitFacts } from '../Split';
import { ScenarioFragment } from './Scenario';
import { ScenarioResults } from './ScenarioResults';

const Report = graphql(
  `
    query Evaluation($id: ID!, $dataset: String!) {
      job(id: $id) {
        evaluation {
          heldBackDomains
          split {
            ...Division
          }
          scenarios {
            ...Tested
          }
        }
      }
      dataset(name: $dataset) {
        recommenders {
          name
          settings {
            excludeSeen
          }
        }
      }
    }
  `,
  [SplitFragment, ScenarioFragment],
);

const titles = { NEW_ITEMS: 'First-time choices', REPEATS: 'Repeats included' };

export function EvaluationReport({ job: { id, dataset } }: { job: Job }) {
  const route = useRoute();
  const answer = useApi(Report, { id, dataset });
  return (
    <Loaded answer={answer}>
      {(data) => {
        if (!data.job?.evaluation) return null;
        const { scenarios, ...report } = data.job.evaluation;
        // It opens on the scenario in which the first recommender serves.
        const own = data.dataset?.recommenders.find(({ name }) => name === scenarios[0].rows[0].name);
        const wanted = route.params.get('scenario') ?? (own?.settings.excludeSeen ? 'NEW_ITEMS' : 'REPEATS');
        const shown = scenarios.find(({ scenario }) => scenario === wanted) ?? scenarios[0];
        return (
          <Tabs value={shown.scenario} onChange={(scenario) => route.replace({ run: id, scenario })}>
            <Tabs.List mb="md">
              {scenarios.map(({ scenario }) => (
                <Tabs.Tab key={scenario} value={scenario}>
                  {titles[scenario]}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            <Tabs.Panel key={shown.scenario} value={shown.scenario}>
              <Stack>
                <ScenarioResults scenario={shown} split={splitFacts(report)} />
              </Stack>
            </Tabs.Panel>
          </Tabs>
        );
      }}
    </Loaded>
  );
}

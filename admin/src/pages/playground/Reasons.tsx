import { Anchor, Paper, Stack, Text } from '@mantine/core';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { Loaded } from '../../components/Loaded';
import type { Result } from '../../components/ranking/Ranked';
import { useRoute } from '../../routing/useRoute';
import { domainLabel } from '../../text/domainLabel';
import { format } from '../../text/format';
import { signalLabel } from '../../text/signalLabel';
import { PathsDrawing } from './PathsDrawing';
import { rankingQuery } from './rankingQuery';
import type { Request } from './Request';

const Traced = graphql(`
  fragment Traced on Ranking {
    results {
      key
      score
      memberRanks {
        user
        rank
      }
      explanation {
        seeds {
          domain
          key
          bias
          score
        }
        signals {
          multiplier
          signal {
            kind
            domains
            eventHalfLifeDays
          }
        }
        paths(first: 4) {
          score
          nodes {
            entities {
              domain
              key
              label
            }
          }
        }
      }
    }
  }
`);

/** Why one result is there. Tracing costs more than ranking, so it is asked for only once a result is opened. */
export function Reasons({ request, result }: { request: Request; result: Result }) {
  const route = useRoute();
  const { domains } = useDataset();
  const answer = useApi(rankingQuery(request, Traced), request.variables);
  const { domain } = result.entity;
  return (
    <Paper bg="var(--canvas)" p="sm" mb="xs">
      <Loaded answer={answer}>
        {({ ranking }) => {
          const {
            explanation,
            memberRanks = [],
            score = 1,
          } = ranking.results.find(({ key }) => key === result.key) ?? {};
          const seeds = (explanation?.seeds ?? []).slice(0, 6).map((seed) => {
            const source =
              seed.bias === null ? `${domainLabel(seed.domain!)} ${seed.key}` : `bias “${seed.bias}”`;
            return `${format.percent(seed.score / score)} from ${source}`;
          });
          const signals = (explanation?.signals ?? []).map(
            ({ signal, multiplier }) => `× ${format.score(multiplier)} for ${signalLabel(signal)}`,
          );
          const ranks = memberRanks.map(
            ({ user, rank }) => `${rank ? `number ${rank}` : 'unranked'} for ${user}`,
          );
          return (
            <Stack gap={6}>
              {explanation?.paths.length ? (
                <PathsDrawing paths={explanation.paths} />
              ) : (
                <Text c="dimmed">There are no paths to draw for this result.</Text>
              )}
              {seeds.length > 0 && (
                <Text size="xs">
                  {signals.length > 0 ? 'In the walk alone' : 'Its score'}: {seeds.join(', ')}.
                </Text>
              )}
              {signals.length > 0 && <Text size="xs">The learned mix: {signals.join('; ')}.</Text>}
              {ranks.length > 1 && <Text size="xs">For each member alone: {ranks.join(', ')}.</Text>}
              {domains.some(({ name, kind }) => name === domain && kind === 'LOGGED') && (
                <Anchor size="xs" href={route.href('data', { domain, key: result.key })}>
                  See its details and history
                </Anchor>
              )}
            </Stack>
          );
        }}
      </Loaded>
    </Paper>
  );
}

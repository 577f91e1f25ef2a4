import { Box, Button, Group, Text } from '@mantine/core';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { Legend } from '../../components/Legend';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { IgnoredEntities } from '../../components/ranking/IgnoredEntities';
import { ResultFragment, UnusedFragment } from '../../components/ranking/Ranked';
import { RankingList } from '../../components/ranking/RankingList';
import { ShareBar } from '../../components/ShareBar';
import { format } from '../../text/format';
import { contributionsOf } from './contributionsOf';
import { rankingQuery } from './rankingQuery';
import { Reasons } from './Reasons';
import type { Request } from './Request';

const Explained = graphql(
  `
    fragment Explained on Ranking {
      unused {
        ...Unused
      }
      results {
        ...Listed
        explanation {
          factors {
            domains
            bias
            score
          }
          signals {
            multiplier
          }
        }
      }
    }
  `,
  [ResultFragment, UnusedFragment],
);

export function ExplainedResults({ request }: { request: Request }) {
  const answer = useApi(rankingQuery(request, Explained), request.variables);
  const [opened, setOpened] = useState<string | null>(null);
  const results = answer.data?.ranking.results ?? [];
  const { legend, sharesOf } = contributionsOf(results);
  const best = Math.max(...results.map(({ source, score }) => (source === 'FALLBACK' ? 0 : score)));
  const hint =
    results.some(({ explanation }) => explanation?.signals.length) &&
    'A learned mix set these scores, and so the length of each bar. The colours divide it as the walk alone would. “Why” shows what the mix did.';

  return (
    <Panel title="Results" hint={hint} busy={answer.busy}>
      <Loaded answer={answer}>
        {({ ranking }) => (
          <>
            <Legend entries={legend} />
            <RankingList
              label="Results"
              results={ranking.results}
              aside={(result) =>
                result.explanation && (
                  <Group flex="2 1 17rem" gap="xs" wrap="nowrap" pl={28}>
                    <Box flex={1}>
                      <ShareBar shares={sharesOf(result)} length={result.score / best} />
                    </Box>
                    <Text size="xs" c="dimmed" miw={56} ta="right" title="Score">
                      {format.score(result.score)}
                    </Text>
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      aria-expanded={opened === result.key}
                      aria-label={`Why ${result.entity.label ?? result.key}`}
                      rightSection={
                        opened === result.key ? <ChevronUp size={14} /> : <ChevronDown size={14} />
                      }
                      onClick={() => setOpened(opened === result.key ? null : result.key)}
                    >
                      Why
                    </Button>
                  </Group>
                )
              }
              below={(result) => opened === result.key && <Reasons request={request} result={result} />}
            />
            <div>
              <IgnoredEntities unused={ranking.unused} />
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

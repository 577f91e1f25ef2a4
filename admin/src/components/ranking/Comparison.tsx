import { Box, SimpleGrid, Text, Title } from '@mantine/core';
import type { Answer } from '../../api/useApi';
import { Loaded } from '../Loaded';
import { IgnoredEntities } from './IgnoredEntities';
import type { Ranked } from './Ranked';
import { RankingList } from './RankingList';

interface Side {
  title: string;
  answer: Answer<{ ranking: Ranked }>;
}

/** Two rankings side by side, with what rose, fell, came in and dropped out. */
export function Comparison({ before, after }: { before: Side; after: Side }) {
  const [earlier, later] = [before, after].map(({ answer }) => answer.data?.ranking.results);
  const fresh = earlier && later?.filter(({ key }) => !earlier.some((result) => result.key === key));
  const side = (
    { title, answer }: Side,
    against: { before?: Ranked['results']; after?: Ranked['results'] },
  ) => (
    <Box miw={0}>
      <Title order={3} mb={4}>
        {title}
      </Title>
      <Loaded answer={answer}>
        {({ ranking }) => (
          <>
            <RankingList label={title} results={ranking.results} {...against} />
            <IgnoredEntities unused={ranking.unused} />
          </>
        )}
      </Loaded>
    </Box>
  );
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="lg">
        {side(before, { after: later })}
        {side(after, { before: earlier })}
      </SimpleGrid>
      <Text c="dimmed" role="status">
        {fresh && `New in this list: ${fresh.length} of ${later!.length}.`}
      </Text>
    </>
  );
}

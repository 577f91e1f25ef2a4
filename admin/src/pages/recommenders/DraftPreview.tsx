import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { useSettled } from '../../api/useSettled';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { Comparison } from '../../components/ranking/Comparison';
import { RankedFragment } from '../../components/ranking/Ranked';
import { RankingList } from '../../components/ranking/RankingList';
import { RecommendQuery } from '../../components/ranking/RecommendQuery';
import { useSampleQuery } from '../../components/ranking/useSampleQuery';
import { finished } from './finished';
import type { Draft, Recommender } from './Recommender';

const Preview = graphql(
  `
    query Preview($dataset: String!, $draft: RecommenderInput!, $query: [SeedInput!]!, $at: DateTime) {
      ranking: recommendPreview(dataset: $dataset, draft: $draft, query: $query, at: $at) {
        ...Ranked
      }
    }
  `,
  [RankedFragment],
);

/** What the published version answers, and beside it the draft, once there is one. */
export function DraftPreview({ published, draft }: { published: Recommender; draft: Draft | null }) {
  const { name } = published;
  const dataset = useDataset().name;
  const { variables, field } = useSampleQuery((draft ?? published).target);
  const settled = useSettled(draft && finished(draft), 250);
  const before = useApi(RecommendQuery, variables && { ...variables, dataset, recommender: name });
  const after = useApi(
    Preview,
    variables && settled && { ...variables, dataset, draft: { ...settled, name } },
  );

  const hint = draft
    ? 'Nobody sees the draft until you publish it.'
    : 'Change anything, and the draft appears beside this.';
  return (
    <Panel title="Preview" hint={hint} busy={before.busy || after.busy}>
      {field}
      {draft ? (
        <Comparison
          before={{ title: 'Published', answer: before }}
          after={{ title: 'Draft', answer: after }}
        />
      ) : (
        <Loaded answer={before}>
          {({ ranking }) => <RankingList label="Published" results={ranking.results} />}
        </Loaded>
      )}
    </Panel>
  );
}

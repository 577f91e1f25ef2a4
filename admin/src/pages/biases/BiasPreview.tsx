import { Megaphone } from 'lucide-react';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { useSettled } from '../../api/useSettled';
import { Empty } from '../../components/Empty';
import { Panel } from '../../components/Panel';
import { Comparison } from '../../components/ranking/Comparison';
import { RecommendQuery } from '../../components/ranking/RecommendQuery';
import { useSampleQuery } from '../../components/ranking/useSampleQuery';
import type { BiasDraft } from './Bias';

interface Props {
  draft: BiasDraft;
  /** The name under which it is saved, if it is. */
  savedName?: string;
  recommender: { name: string; target: string };
}

export function BiasPreview({ draft, savedName, recommender }: Props) {
  const dataset = useDataset().name;
  const { variables, field } = useSampleQuery(recommender.target);
  const { entities, chart, share, strength, maxResults } = draft;
  // An inline bias replaces the saved one of its name, which the recommender may already have.
  const bias = useSettled(
    { name: savedName ?? '(unsaved bias)', entities, chart, share, strength, maxResults },
    80,
  );
  const request =
    (bias.chart || bias.entities.length > 0) && variables
      ? { ...variables, dataset, recommender: recommender.name }
      : null;
  const off = { name: bias.name, entities: bias.entities, chart: bias.chart, strength: 0 };
  const before = useApi(RecommendQuery, request && { ...request, options: { inlineBiases: [off] } });
  const after = useApi(RecommendQuery, request && { ...request, options: { inlineBiases: [bias] } });

  return (
    <Panel
      title="Preview"
      hint={`In “${recommender.name}”, as if its dates and conditions were met.`}
      busy={before.busy || after.busy}
    >
      {field}
      {chart || entities.length > 0 ? (
        <Comparison
          before={{ title: 'Without the bias', answer: before }}
          after={{ title: 'With the bias', answer: after }}
        />
      ) : (
        <Empty
          icon={Megaphone}
          title="Choose what to favour"
          hint="Then move the slider, and watch what rises and falls."
        />
      )}
    </Panel>
  );
}

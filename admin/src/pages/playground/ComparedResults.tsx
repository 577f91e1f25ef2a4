import { useApi } from '../../api/useApi';
import { Panel } from '../../components/Panel';
import { Comparison } from '../../components/ranking/Comparison';
import { RankedFragment } from '../../components/ranking/Ranked';
import { rankingQuery } from './rankingQuery';
import type { Request } from './Request';

export function ComparedResults({
  request,
  first,
  second,
}: {
  request: Request;
  first: string;
  second: string;
}) {
  const query = rankingQuery(request, RankedFragment);
  const before = useApi(query, { ...request.variables, recommender: first });
  const after = useApi(query, { ...request.variables, recommender: second });
  return (
    <Panel title="Side by side" busy={before.busy || after.busy}>
      <Comparison before={{ title: first, answer: before }} after={{ title: second, answer: after }} />
    </Panel>
  );
}

import type { Caller } from '../keys/Caller.js';
import type { LiveDatasets } from '../live/LiveDatasets.js';
import type { RecommenderDraft } from '../recommenders/RecommenderDraft.js';
import { draftModel } from './draftModel.js';
import type { Ranking } from './Ranking.js';
import type { RankingRequest } from './RankingRequest.js';
import { recommend } from './recommend.js';

export async function previewRanking(
  live: LiveDatasets,
  caller: Caller,
  dataset: string,
  draft: RecommenderDraft & { name: string },
  request: RankingRequest,
): Promise<Ranking> {
  return recommend(draftModel(await live.replicaOf(dataset), caller, draft), request, caller);
}

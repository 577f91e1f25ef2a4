import type { Dataset } from '../datasets/Dataset.js';
import type { Caller } from '../keys/Caller.js';
import type { Services } from '../Services.js';
import type { Ranking } from './Ranking.js';
import type { RankingRequest } from './RankingRequest.js';
import { recommend } from './recommend.js';
import { servingModel } from './servingModel.js';

/** Answers with a saved recommender. The request may depend on the dataset, for the names of its user and item domains. */
export async function serveRanking(
  { live, served, log, hasSession }: Services & { hasSession: boolean },
  caller: Caller,
  names: { dataset: string; recommender: string },
  requestFor: (dataset: Dataset) => RankingRequest,
): Promise<Ranking> {
  const replica = await live.replicaOf(names.dataset);
  const { dataset } = replica.configuration;
  const model = servingModel(replica, names.recommender, caller, log);
  const request = requestFor(dataset);
  const ranking = await recommend(model, request, caller);
  // Whoever tries a query in the console is no customer.
  if (hasSession) return ranking;
  for (const { name, results } of ranking.biases) {
    if (!request.options?.inlineBiases?.some((inline) => inline.name === name))
      served.add(dataset.id, name, results);
  }
  return ranking;
}

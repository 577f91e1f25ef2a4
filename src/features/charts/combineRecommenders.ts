import type { Logger } from 'pino';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import type { Caller } from '../keys/Caller.js';
import { requireRecommenderAccess } from '../keys/requireRecommenderAccess.js';
import type { Replica } from '../live/Replica.js';
import type { Ranking } from '../recommendations/Ranking.js';
import type { RankingRequest } from '../recommendations/RankingRequest.js';
import { recommend } from '../recommendations/recommend.js';
import { servingModel } from '../recommendations/servingModel.js';
import { aggregate, type Aggregation, type AggregationRequest } from './aggregate.js';

export interface Combination {
  rankings: { recommender: string; ranking: Ranking }[];
  join(request: AggregationRequest): Promise<Aggregation[]>;
}

/** Asks several recommenders the same query, so that their pages can be joined as the charts of periods are. */
export async function combineRecommenders(
  replica: Replica,
  caller: Caller,
  names: readonly string[],
  request: RankingRequest,
  log: Logger,
): Promise<Combination> {
  checkLength(names, 1, limits.combinedRecommenders, ['recommenders']);
  checkDistinct(names, (name) => `The recommender "${name}"`, ['recommenders']);
  names.forEach((name, index) => requireRecommenderAccess(caller, name, ['recommenders', index]));
  const models = names.map((name) => servingModel(replica, name, caller, log));
  const targets = [...new Set(models.map((model) => model.target.name))];
  if (targets.length > 1) {
    const message = `The recommenders must rank the same domain, and these rank ${targets.join(' and ')}.`;
    throw new MeanderError('BAD_USER_INPUT', message, ['recommenders']);
  }

  const rankings = await Promise.all(models.map((model) => recommend(model, request, caller)));
  const lists = rankings.map(({ results }) =>
    results.map((result) => ({ key: result.key, entity: () => result.entity() })),
  );
  const depth = Math.max(...lists.map((list) => list.length));
  return {
    rankings: rankings.map((ranking, index) => ({ recommender: names[index], ranking })),
    join: (asked) => aggregate(replica.compute, lists, depth, asked),
  };
}

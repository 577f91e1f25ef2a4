import { MeanderError } from '../../platform/errors/MeanderError.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { exists } from '../live/exists.js';
import type { Replica } from '../live/Replica.js';
import { Model } from '../recommendations/Model.js';
import type { RankingOptions } from '../recommendations/RankingRequest.js';
import { recommend } from '../recommendations/recommend.js';
import { requireRecommender } from '../recommenders/requireRecommender.js';
import type { Cell, RowSet } from './RowFormat.js';

/** Queries in flight per thread: enough that no thread waits for the next. */
const QUERIES_PER_THREAD = 32;

export interface RankingsRequest {
  recommender: string;
  /** Whose rankings to make. The user domain by default. */
  for?: string;
  at?: Date | null;
  options: RankingOptions;
}

/** The top k for every entity of a domain, each as `recommend` gives it. Costly walks are spread over the replica's threads. */
export async function rankingRows(replica: Replica, request: RankingsRequest): Promise<RowSet> {
  const { dataset, recommenders } = replica.configuration;
  const spec = requireRecommender(recommenders, request.recommender);
  const name = request.for ?? dataset.userDomain;
  const domain = name === null ? null : requireDomain(dataset, name, ['for']);
  if (domain?.kind !== 'logged') {
    const choices = dataset.loggedDomains.map((logged) => logged.name).join(', ');
    throw new MeanderError('BAD_USER_INPUT', `Name a logged domain to rank for, with --for: ${choices}.`, [
      'for',
    ]);
  }
  const keys = replica.catalogue
    .dictionaryOf(domain)
    .keys.filter((_, code) => exists(replica, domain, code))
    .sort();

  // As a draft it starts no inverse of its own accord: one is built here, and only if it will pay for itself.
  const model = new Model(replica, spec);
  const { walker, writer } = await model.graph.latest();
  if (spec.settings.method === 'WALK')
    await walker.prepareFor(keys.length, writer.graph, spec.settings.damping);

  const rowsOf = async (key: string): Promise<Cell[][]> => {
    const query = [{ field: ['query'], seeds: [{ domain: domain.name, key, weight: 1 }] }];
    const { results } = await recommend(model, { query, at: request.at, options: request.options }, null);
    return results.map((result, index) => [key, index + 1, result.key, result.score, result.source]);
  };
  async function* batches(): AsyncGenerator<Cell[][]> {
    const size = QUERIES_PER_THREAD * Math.max(1, replica.compute.threads);
    for (let start = 0; start < keys.length; start += size) {
      yield (await Promise.all(keys.slice(start, start + size).map(rowsOf))).flat();
    }
  }
  const subject = ['rank', 'key', 'score', 'source'].includes(domain.name)
    ? `for_${domain.name}`
    : domain.name;
  return { columns: [subject, 'rank', 'key', 'score', 'source'], batches: batches() };
}

import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import { exists } from '../../live/exists.js';
import type { Replica } from '../../live/Replica.js';
import { Model } from '../../recommendations/Model.js';
import { checkOptions } from '../../recommendations/query/checkOptions.js';
import type { RankingOptions } from '../../recommendations/RankingRequest.js';
import { requireRecommender } from '../../recommenders/requireRecommender.js';
import type { ExportOptions } from '../ExportResult.js';
import { formatOf } from '../formatOf.js';
import { rowEncoder } from '../rowEncoder.js';
import { writeText } from '../writeText.js';
import { openRanker } from './openRanker.js';
import type { RankedBatch } from './rankBatch.js';

const RESULT_COLUMNS = ['rank', 'key', 'score', 'source'];

export interface RankingsRequest {
  recommender: string;
  /** Whose rankings to make. The user domain by default. */
  for?: string;
  at?: Date | null;
  options: RankingOptions;
}

/** Writes the top k for every entity of a domain, in the order of their keys, and returns the number of rows. */
export async function exportRankings(
  replica: Replica,
  { recommender, for: name, at, options }: RankingsRequest,
  destination: ExportOptions,
): Promise<number> {
  const spec = requireRecommender(replica.configuration.recommenders, recommender);
  checkOptions(replica.configuration, spec, options);
  const { domain, keys } = subjectsOf(replica, name);
  const columns = [RESULT_COLUMNS.includes(domain) ? `for_${domain}` : domain, ...RESULT_COLUMNS];
  const format = formatOf(destination);
  // As a draft it starts no inverse of its own accord. The ranker builds one, if it will pay for itself.
  const model = new Model(replica, spec);
  const ranker = await openRanker(model, { domain, at, options, columns, format }, keys.length);

  let rowCount = 0;
  async function* pieces(): AsyncGenerator<string> {
    yield rowEncoder(columns, format).header;
    const underWay: Promise<RankedBatch>[] = [];
    for (let [started, written] = [0, 0]; written < keys.length; written += ranker.batchSize) {
      while (started < keys.length && underWay.length < ranker.batchesAhead) {
        const batch = ranker.rank(keys.slice(started, (started += ranker.batchSize)));
        // A failure is met in its turn, or not at all if the export has ended by then.
        batch.catch(() => {});
        underWay.push(batch);
      }
      destination.onProgress?.(written / keys.length);
      const batch = await underWay.shift()!;
      rowCount += batch.rowCount;
      yield batch.text;
    }
  }
  await writeText(pieces(), destination).finally(() => ranker.close());
  return rowCount;
}

function subjectsOf(replica: Replica, given?: string): { domain: string; keys: string[] } {
  const { dataset } = replica.configuration;
  const name = given ?? dataset.userDomain;
  const domain = name === null ? null : requireDomain(dataset, name, ['for']);
  if (domain?.kind !== 'logged') {
    const choices = dataset.loggedDomains.map((logged) => logged.name).join(', ');
    const message = `Name a logged domain to rank for, with --for: ${choices}.`;
    throw new MeanderError('BAD_USER_INPUT', message, ['for']);
  }
  const { keys } = replica.catalogue.dictionaryOf(domain);
  return { domain: domain.name, keys: keys.filter((_, code) => exists(replica, domain, code)).sort() };
}

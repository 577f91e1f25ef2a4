import type { Model } from '../../recommendations/Model.js';
import type { RankingOptions } from '../../recommendations/RankingRequest.js';
import { recommend } from '../../recommendations/recommend.js';
import { rowEncoder } from '../rowEncoder.js';
import type { RowFormat } from '../RowFormat.js';

/** What all the rankings of one export have in common. */
export interface RankingOrder {
  domain: string;
  at?: Date | null;
  options: RankingOptions;
  columns: string[];
  format: RowFormat;
}

export interface RankedBatch {
  text: string;
  rowCount: number;
}

/** The file's lines for some entities, each ranked as `recommend` would. */
export async function rankBatch(model: Model, order: RankingOrder, keys: string[]): Promise<RankedBatch> {
  const { domain, at, options } = order;
  const { line } = rowEncoder(order.columns, order.format);
  const linesOf = async (key: string): Promise<string[]> => {
    const query = [{ field: ['query'], seeds: [{ domain, key, weight: 1 }] }];
    const { results } = await recommend(model, { query, at, options }, null);
    return results.map((result, index) => line([key, index + 1, result.key, result.score, result.source]));
  };
  const lines: string[] = [];
  // In place, rankings that overlap would only crowd each other out of the cache.
  if (model.replica.compute.threads === 0) for (const key of keys) lines.push(...(await linesOf(key)));
  else for (const some of await Promise.all(keys.map(linesOf))) lines.push(...some);
  return { text: lines.join(''), rowCount: lines.length };
}

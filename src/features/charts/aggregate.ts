import type { Compute } from '../../compute/Compute.js';
import type { AggregationMethod } from '../../engine/aggregation/aggregateLists.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import type { Named } from '../live/namedAt.js';

export type AggregationRequest = Draft<{ methods: readonly AggregationMethod[]; first: number }>;

export interface Aggregation {
  method: AggregationMethod;
  results: (Named & { score: number })[];
  /** Kendall's tau against each method that was asked for. */
  agreement: () => Promise<{ method: AggregationMethod; tau: number | null }[]>;
  /** Kendall's tau against any other list. */
  tauAgainst: (keys: readonly string[]) => Promise<number | null>;
}

/** Joins top lists of at most `depth` by each of some methods, or by all. */
export async function aggregate(
  compute: Compute,
  lists: readonly (readonly Named[])[],
  depth: number,
  request: AggregationRequest,
): Promise<Aggregation[]> {
  const methods = request.methods ?? ['BORDA', 'MEDIAN', 'MC4'];
  const first = request.first ?? 10;
  checkDistinct(methods, (method) => `The method ${method}`, ['methods']);
  checkRange(first, { min: 1, max: limits.pageSize, whole: true }, ['first']);

  const byKey = new Map(lists.flat().map((named) => [named.key, named]));
  const keyLists = lists.map((list) => list.map(({ key }) => key));
  const costOf = (method: AggregationMethod): number =>
    lists.length * depth * 10 + (method === 'MC4' ? lists.length * depth ** 2 + 10 * byKey.size ** 2 : 0);
  const joined = await Promise.all(
    methods.map((method) => compute.query(costOf(method), 'aggregateLists', keyLists, method, depth, first)),
  );

  const tops = joined.map((results) => results.map(({ key }) => key));
  return methods.map((method, index) => {
    const tauAgainst: Aggregation['tauAgainst'] = (keys) => {
      checkLength(keys, 0, limits.pageSize, ['keys']);
      checkDistinct(keys, (key) => `The key ${JSON.stringify(key)}`, ['keys']);
      return compute.query((first + keys.length) ** 2 / 2, 'kendallTau', tops[index], keys);
    };
    return {
      method,
      results: joined[index].map(({ key, score }) => ({ key, entity: byKey.get(key)!.entity, score })),
      tauAgainst,
      agreement: () =>
        Promise.all(methods.map(async (other, at) => ({ method: other, tau: await tauAgainst(tops[at]) }))),
    };
  });
}

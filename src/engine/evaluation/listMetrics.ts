export interface ListMetrics {
  precision: number;
  recall: number;
  ndcg: number;
  map: number;
  mrr: number;
}

/**
 * Judges the first k of a list against a set of relevant targets, which must not be empty. With m = min(k, relevant):
 * - precision is hits / k, even for a shorter list, and recall is hits / relevant;
 * - NDCG sums 1 / log₂(rank + 1) over the hits, and divides by the same sum for ranks 1 to m;
 * - average precision sums the precision at each hit, and divides by m;
 * - the reciprocal rank is that of the first hit, or 0.
 */
export function listMetrics(list: readonly number[], relevant: ReadonlySet<number>, k: number): ListMetrics {
  const most = Math.min(k, relevant.size);
  let [hits, gain, idealGain, precisions, mrr] = [0, 0, 0, 0, 0];
  for (let rank = 1; rank <= k; rank++) {
    const discount = 1 / Math.log2(rank + 1);
    if (rank <= most) idealGain += discount;
    if (!relevant.has(list[rank - 1])) continue;
    gain += discount;
    precisions += ++hits / rank;
    mrr ||= 1 / rank;
  }
  return {
    precision: hits / k,
    recall: hits / relevant.size,
    ndcg: gain / idealGain,
    map: precisions / most,
    mrr,
  };
}

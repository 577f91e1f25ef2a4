export interface TailPoint {
  /** From 1, for the value with the most events. */
  rank: number;
  eventCount: number;
  /** Of all the counts, held by the values up to this one. */
  cumulativeShare: number;
}

/** Samples the values that have events, in order of their counts, closely at the head and evenly along the tail. */
export function longTail(eventCounts: Int32Array): TailPoint[] {
  const counts = eventCounts
    .filter((count) => count > 0)
    .sort()
    .reverse();
  const total = counts.reduce((sum, count) => sum + count, 0);
  const widest = Math.ceil(counts.length / 100);
  const points: TailPoint[] = [];
  for (let rank = 1, next = 1, sum = 0; rank <= counts.length; rank++) {
    sum += counts[rank - 1];
    if (rank < next && rank < counts.length) continue;
    points.push({ rank, eventCount: counts[rank - 1], cumulativeShare: sum / total });
    next = rank + Math.min(widest, Math.ceil(rank / 10));
  }
  return points;
}

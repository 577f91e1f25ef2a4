/** In nats per event. A gain below this is not worth a change, however steady it is. */
export const NEGLIGIBLE = 5e-4;

/**
 * By how many standard errors one fit beats another on the same queries. A user's queries count as one observation.
 * Only the queries that both have are compared. 0 for a loss or a negligible gain.
 */
export function significance(
  after: Float64Array,
  before: Float64Array,
  userOfQuery: readonly unknown[],
): number {
  const byUser = new Map<unknown, number>();
  for (let query = 0; query < Math.min(after.length, before.length); query++) {
    const user = userOfQuery[query];
    byUser.set(user, (byUser.get(user) ?? 0) + after[query] - before[query]);
  }
  const gains = [...byUser.values()];
  const total = gains.reduce((sum, gain) => sum + gain, 0);
  const spread = gains.reduce((sum, gain) => sum + (gain - total / gains.length) ** 2, 0);
  return total > NEGLIGIBLE && spread > 0 ? total / Math.sqrt(spread) : 0;
}

import type { Order } from './Order.js';

/** Each candidate's median rank, with `absentRank` in the orders that leave it out. Weights are not read. */
export function medianRanks(
  orders: readonly Order[],
  candidateCount: number,
  absentRank: number,
): Float64Array {
  const held = Array.from({ length: candidateCount }, (): number[] => []);
  for (const { candidates, ranks } of orders)
    candidates.forEach((each, index) => held[each].push(ranks[index]));
  const [lower, upper] = [(orders.length - 1) >> 1, orders.length >> 1];
  return Float64Array.from(held, (ranks) => {
    ranks.sort((a, b) => a - b);
    return ((ranks[lower] ?? absentRank) + (ranks[upper] ?? absentRank)) / 2;
  });
}

import { UNREACHED } from '../walk/Walk.js';
import type { Aggregate } from './Ballot.js';
import type { Order } from './Order.js';

/**
 * The Borda count, from 0 to 1. Among the n candidates that any order ranks, an order gives its first n points, its
 * second n − 1, and none to those that it leaves out. Costs a step per rank.
 */
export function bordaPoints(orders: readonly Order[], candidateCount: number): Aggregate {
  const scores = new Float64Array(candidateCount).fill(UNREACHED);
  let field = 0;
  for (const { candidates } of orders) {
    for (let index = 0; index < candidates.length; index++) {
      if (scores[candidates[index]] === UNREACHED) field++;
      scores[candidates[index]] = 0;
    }
  }
  const totalWeight = orders.reduce((sum, order) => sum + order.weight, 0);
  const pointsAt = ({ ranks, weight }: Order, index: number): number =>
    index < 0 ? 0 : (weight / totalWeight / field) * (field + 1 - ranks[index]);
  for (const order of orders) {
    const { candidates } = order;
    for (let index = 0; index < candidates.length; index++)
      scores[candidates[index]] += pointsAt(order, index);
  }
  return {
    scores,
    sharesOf: (candidate) =>
      orders.map((order) => pointsAt(order, order.candidates.indexOf(candidate)) / scores[candidate]),
  };
}

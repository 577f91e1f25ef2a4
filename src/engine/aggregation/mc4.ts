import type { Order } from './Order.js';

/** The chance of a jump to any candidate, without which an unbeaten one would take everything. */
const JUMP = 0.15;
/** Enough for the error to fall below that of rounding, so that equal candidates tie. */
const STEPS = 200;

/**
 * The stationary distribution of the Markov chain MC4 over `states`: from a candidate, pick any at random, and move
 * there if most of the orders that rank either of the two prefer it. Costs the square of the number of states per step.
 */
export function mc4(orders: readonly Order[], states: readonly number[]): Float64Array {
  const size = states.length;
  const betters = bettersOf(orders, states);
  let shares = new Float64Array(size).fill(1 / size);
  for (let step = 0, change = 1; step < STEPS && change > 1e-14; step++) {
    const next = new Float64Array(size).fill(JUMP / size);
    for (let state = 0; state < size; state++) {
      const move = ((1 - JUMP) * shares[state]) / size;
      for (const better of betters[state]) next[better] += move;
      next[state] += move * (size - betters[state].length);
    }
    change = next.reduce((sum, share, state) => sum + Math.abs(share - shares[state]), 0);
    shares = next;
  }
  return shares;
}

/** For each state, those that a majority prefers to it. */
function bettersOf(orders: readonly Order[], states: readonly number[]): number[][] {
  const size = states.length;
  const stateOf = new Map(states.map((candidate, state) => [candidate, state]));
  // An order that ranks a and not b prefers a, so a's lead over b is listed[a] − listed[b] plus its lead where both are.
  const listed = new Float64Array(size);
  const leads = new Float64Array(size * size);
  for (const { candidates, ranks, weight } of orders) {
    const places = Array.from(candidates, (candidate, index) => ({
      state: stateOf.get(candidate) ?? -1,
      rank: ranks[index],
    })).filter(({ state }) => state >= 0);
    for (const a of places) {
      listed[a.state] += weight;
      for (const b of places) leads[a.state * size + b.state] += weight * Math.sign(b.rank - a.rank);
    }
  }
  const all = states.map((_, state) => state);
  return all.map((a) => all.filter((b) => listed[a] - listed[b] + leads[a * size + b] < 0));
}

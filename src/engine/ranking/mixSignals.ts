import { UNREACHED } from '../walk/Walk.js';
import { type Exponents, levelOf, signalCurve } from './signalCurve.js';

/** A signal's value per target. Times `scale`, it is a multiple of the mean. Any value that is not positive is no signal. */
export interface Reading {
  values: Float64Array;
  scale: number;
}

/** `activeCount` is how many targets the mean is over. */
export function readingOf(values: Float64Array, activeCount: number): Reading {
  let total = 0;
  for (let target = 0; target < values.length; target++) if (values[target] > 0) total += values[target];
  return { values, scale: total > 0 ? activeCount / total : 0 };
}

/** Adds the logarithm of a signal's curve to each target's sum. Costs a logarithm per target that has the signal. */
export function addSignal(sums: Float64Array, { values, scale }: Reading, exponents: Exponents): void {
  for (let target = 0; target < Math.min(sums.length, values.length); target++) {
    if (values[target] > 0) sums[target] += signalCurve(levelOf(values[target] * scale), exponents);
  }
}

/**
 * Divides a walk's adjusted total among the targets that it reached, by the softmax of `sums`, in place. The result
 * is to be multiplied by `adjustments` like any walk, and they then cancel. So a bias meets a mix on the walk's scale.
 */
export function mixSignals(
  sums: Float64Array,
  walk: Float64Array,
  adjustments: Float64Array | null,
): Float64Array {
  let [top, mass, total] = [-Infinity, 0, 0];
  for (let target = 0; target < sums.length; target++) {
    if (walk[target] === UNREACHED) continue;
    if (sums[target] > top) top = sums[target];
    mass += walk[target] * (adjustments ? adjustments[target] : 1);
  }
  for (let target = 0; target < sums.length; target++) {
    if (walk[target] === UNREACHED) sums[target] = UNREACHED;
    else total += sums[target] = Math.exp(sums[target] - top);
  }
  for (let target = 0; target < sums.length; target++) {
    if (walk[target] !== UNREACHED) sums[target] *= mass / total / (adjustments ? adjustments[target] : 1);
  }
  return sums;
}

import { shuffled } from '../../../engine/random/shuffled.js';
import type { Dictionary } from '../../live/Dictionary.js';

/** Draws from entities in the order of their keys, so that the order of the log does not matter. */
export function sampleCodes(
  codes: Iterable<number>,
  { compareKeys }: Dictionary,
  count: number,
  random: () => number,
): number[] {
  return shuffled([...codes].sort(compareKeys), random).slice(0, count);
}

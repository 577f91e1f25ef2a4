import { blend } from './blend.js';
import { topTargets } from './topTargets.js';

/** A share is a part of this many results. */
const PAGE = 10;
/** The search spans the odds s / (1 − s) from e^−RANGE to e^RANGE. */
const RANGE = 24;
const STEPS = 14;

export interface SampledQuery {
  scores: Float64Array;
  /** 1 for each target that may be a result. */
  eligible: Uint8Array;
}

/** The strength at which a bias replaces `share` of the sampled queries' top 10 on average, or comes closest. */
export function calibrateStrength(
  samples: readonly SampledQuery[],
  bias: Float64Array,
  multipliers: Float64Array | null,
  share: number,
): number {
  const top = ({ scores, eligible }: SampledQuery, strength: number): number[] => {
    const ingredients = [
      { scores, strength: 1 - strength },
      { scores: bias, strength },
    ];
    return topTargets(blend(ingredients, multipliers, bias.length), PAGE, {
      isEligible: (target) => eligible[target] === 1,
      compareKeys: (a, b) => a - b,
    });
  };
  const unbiased = samples.map((sample) => new Set(top(sample, 0)));
  const changed = (strength: number): number => {
    let [entered, shown] = [0, 0];
    samples.forEach((sample, index) => {
      const page = top(sample, strength);
      entered += page.filter((target) => !unbiased[index].has(target)).length;
      shown += page.length;
    });
    return shown > 0 ? entered / shown : 0;
  };

  const strengthAt = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
  let [low, high] = [-RANGE, RANGE];
  for (let step = 0; step < STEPS; step++) {
    const middle = (low + high) / 2;
    if (changed(strengthAt(middle)) < share) low = middle;
    else high = middle;
  }
  return strengthAt(high);
}

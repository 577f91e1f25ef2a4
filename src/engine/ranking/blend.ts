import { UNREACHED } from '../walk/Walk.js';

export interface Ingredient {
  scores: Float64Array;
  strength: number;
}

/** The sum of the ingredients, times the multipliers. Scores are linear in the restart, so this is the mixed walk. */
export function blend(
  ingredients: readonly Ingredient[],
  multipliers: Float64Array | null,
  length: number,
): Float64Array {
  if (ingredients.length === 1 && ingredients[0].strength === 1 && !multipliers) return ingredients[0].scores;
  const blended = new Float64Array(length).fill(UNREACHED);
  for (const { scores, strength } of ingredients)
    if (strength > 0) addTo(blended, scores, strength, multipliers);
  return blended;
}

function addTo(
  blended: Float64Array,
  scores: Float64Array,
  strength: number,
  multipliers: Float64Array | null,
): void {
  for (let target = 0; target < blended.length; target++) {
    // Scores are 0 or more, or UNREACHED.
    if (scores[target] < 0) continue;
    const part = strength * scores[target] * (multipliers ? multipliers[target] : 1);
    blended[target] = blended[target] < 0 ? part : blended[target] + part;
  }
}

import type { Model } from '../Model.js';
import { compileConditions } from './compileConditions.js';

/** Per target, the product of the recommender's boosts that match it. */
export function boostMultipliers(model: Model): Float64Array {
  const { targets, spec } = model;
  const multipliers = new Float64Array(targets.size).fill(1);
  for (const { keys, where, multiplier } of spec.rules.boosts) {
    const passes = compileConditions(model, where);
    const named = keys.length > 0 ? new Set(model.codesOf(keys)) : multipliers.keys();
    for (const target of named) if (passes(target)) multipliers[target] *= multiplier;
  }
  return multipliers;
}

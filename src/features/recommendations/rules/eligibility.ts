import type { Model } from '../Model.js';
import type { Options } from '../query/checkOptions.js';
import type { Query } from '../query/Query.js';
import { compileConditions } from './compileConditions.js';
import { forEachSeen } from './forEachSeen.js';

export type Restrictions = Pick<Options, 'excludeSeen' | 'exclude' | 'candidates' | 'where'>;

/** The one test of whether a target may be shown. The model, pins, biases and the fallback are all held to it. */
export function eligibility(
  model: Model,
  query: Query,
  restrictions: Restrictions,
): (target: number) => boolean {
  const { excludeSeen, exclude, candidates, where } = restrictions;
  const { targets, spec } = model;
  const open = new Uint8Array(targets.size);
  if (candidates) for (const target of model.codesOf(candidates)) open[target] = 1;
  else open.fill(1);
  for (const target of model.codesOf(exclude)) open[target] = 0;
  for (const { code } of query.termsOf(model.target)) open[code] = 0;
  forEachSeen(model, query, excludeSeen, (target) => (open[target] = 0));

  const passes = compileConditions(model, [...spec.rules.filters, ...where]);
  return (target) => open[target] === 1 && targets.details[target]?.hidden !== true && passes(target);
}

import { PageBuilder, type PageRules } from '../../../engine/ranking/PageBuilder.js';
import type { Bias } from '../../biases/Bias.js';
import type { Scoring } from '../scoring/Scoring.js';

/** Finds the bias that brought a target into a page: none if it would be there anyway, else the one that gave it most. */
export function biasCredit(scoring: Scoring, rules: PageRules): (target: number) => Bias | null {
  if (!scoring.voices[0].parts.some((part) => part.bias)) return () => null;
  const unbiased = new PageBuilder<null>(rules);
  unbiased.fill(scoring.withoutBiases().scores, null);
  const anyway = new Set(
    unbiased.finish((target) => ({ target, score: 0, source: null })).map(({ target }) => target),
  );

  return (target) => {
    if (anyway.has(target)) return null;
    const given = new Map<Bias, number>();
    for (const [{ bias }, share] of scoring.sharesOf(target))
      if (bias) given.set(bias, (given.get(bias) ?? 0) + share);
    return [...given].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
  };
}

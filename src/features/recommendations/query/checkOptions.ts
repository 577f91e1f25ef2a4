import type { Precision } from '../../../compute/Walker.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { Bias } from '../../biases/Bias.js';
import { checkBias } from '../../biases/checkBias.js';
import { requireBias } from '../../biases/requireBias.js';
import { checkLength } from '../../checks/checkLength.js';
import { checkRange } from '../../checks/checkRange.js';
import type { Configuration } from '../../live/Configuration.js';
import { checkConditions } from '../../recommenders/checkConditions.js';
import type { RecommenderSpec } from '../../recommenders/Recommender.js';
import type { Condition } from '../../recommenders/Rules.js';
import type { RankingOptions } from '../RankingRequest.js';

export interface Options {
  first: number;
  after: string | null;
  excludeSeen: boolean;
  exclude: readonly string[];
  candidates: readonly string[] | null;
  where: Condition[];
  /** The recommender's and those that the request names. An inline bias replaces a saved one of its name. */
  savedBiases: Bias[];
  inlineBiases: Bias[];
  fallback: boolean;
  precision: Precision;
}

export function checkOptions(
  { dataset, biases }: Configuration,
  spec: RecommenderSpec,
  given: RankingOptions,
): Options {
  const first = given.first ?? 10;
  const field = ['options', 'first'];
  if (first > limits.pageSize) {
    throw new MeanderError('LIMIT_EXCEEDED', `"first" is at most ${limits.pageSize}, not ${first}.`, field);
  }
  checkRange(first, { min: 0, max: limits.pageSize, whole: true }, field);
  for (const name of ['exclude', 'candidates'] as const) {
    checkLength(given[name] ?? [], 0, limits.keysPerList, ['options', name]);
  }
  for (const name of ['biases', 'inlineBiases'] as const) {
    checkLength(given[name] ?? [], 0, limits.biasesPerRequest, ['options', name]);
  }
  const inlineBiases = (given.inlineBiases ?? []).map((bias, index) =>
    checkBias(dataset, bias, ['options', 'inlineBiases', index]),
  );
  const savedBiases = [...new Set([...spec.biases, ...(given.biases ?? [])])]
    .map((name) => requireBias(biases, name, ['options', 'biases']))
    .filter((saved) => !inlineBiases.some((inline) => inline.name === saved.name));
  return {
    first,
    after: given.after ?? null,
    excludeSeen: given.excludeSeen ?? spec.settings.excludeSeen,
    exclude: given.exclude ?? [],
    candidates: given.candidates ?? null,
    where: checkConditions(given.where ?? [], ['options', 'where']),
    savedBiases,
    inlineBiases,
    fallback: given.fallback ?? true,
    precision: given.precision ?? 'BALANCED',
  };
}

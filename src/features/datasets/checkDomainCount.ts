import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import type { Dataset } from './Dataset.js';

export function checkDomainCount(dataset: Dataset, added: number, field: FieldPath): void {
  if (dataset.loggedDomains.length + dataset.derivedDomains.length + added <= limits.domains) return;
  const message = `A dataset holds at most ${limits.domains} logged and derived domains.`;
  throw new MeanderError('LIMIT_EXCEEDED', message, field);
}

import { timeParts } from '../../engine/log/timeParts.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { checkKey } from '../entities/checkKey.js';
import type { Domain } from './Domain.js';

/** Configuration may name a key that does not exist yet, but a time domain will never gain one. */
export function checkDomainKey(domain: Domain, key: string, field: FieldPath): void {
  checkKey(key, field);
  if (domain.kind !== 'time') return;
  const { keys } = timeParts[domain.name];
  if (keys.includes(key)) return;
  const choices = domain.name === 'year' ? `${keys[0]} to ${keys.at(-1)}` : keys.join(', ');
  const message = `The domain "${domain.name}" has no key "${key}". Choose from: ${choices}.`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}

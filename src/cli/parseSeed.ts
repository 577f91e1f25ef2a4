import { InvalidArgumentError } from 'commander';
import type { Seed } from '../features/entities/EntityRef.js';

/** Collects arguments of the form DOMAIN=KEY. */
export function parseSeed(text: string, earlier: Seed[] = []): Seed[] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write an entity as DOMAIN=KEY.');
  return [...earlier, { domain: text.slice(0, equals), key: text.slice(equals + 1), weight: 1 }];
}

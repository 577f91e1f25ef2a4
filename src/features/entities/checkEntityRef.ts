import type { FieldPath } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkKey } from './checkKey.js';
import type { EntityKey } from './EntityKey.js';
import type { EntityRef } from './EntityRef.js';
import { requireLoggedDomain } from './requireLoggedDomain.js';

export function checkEntityRef(dataset: Dataset, { domain, key }: EntityRef, field: FieldPath): EntityKey {
  const domainId = requireLoggedDomain(dataset, domain, [...field, 'domain']).id;
  checkKey(key, [...field, 'key']);
  return { domainId, key };
}

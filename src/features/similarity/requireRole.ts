import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Domain } from '../datasets/Domain.js';
import { requireDomain } from '../datasets/requireDomain.js';

export type RoleDomain = Extract<Domain, { kind: 'logged' }>;

/** The user or the item domain, or an error that says which is missing. */
export function requireRole(dataset: Dataset, role: 'user' | 'item', field: FieldPath): RoleDomain {
  const name = role === 'user' ? dataset.userDomain : dataset.itemDomain;
  if (name !== null) return requireDomain(dataset, name) as RoleDomain;
  throw new MeanderError(
    'BAD_USER_INPUT',
    `Dataset "${dataset.name}" has no ${role} domain, which this needs.`,
    field,
  );
}

import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkKey } from '../entities/checkKey.js';
import { requireRole, type RoleDomain } from './requireRole.js';

export interface NeighbourDraft extends Draft<{
  neighbours: number;
  basis: Basis;
  clusters: number;
  seed: number;
}> {
  user: string;
}

/** Whose similar users are wanted, and how they are found. */
export interface NeighbourSpec {
  users: RoleDomain;
  items: RoleDomain;
  user: string;
  neighbours: number;
  /** Null chooses by the log. */
  basis: Basis | null;
  /** With 1, users are not clustered. */
  clusters: number;
  seed: number;
}

export function checkNeighbours(dataset: Dataset, input: NeighbourDraft, field: FieldPath): NeighbourSpec {
  const [users, items] = (['user', 'item'] as const).map((role) =>
    requireRole(dataset, role, [...field, 'user']),
  );
  const [neighbours, clusters] = [input.neighbours ?? 50, input.clusters ?? 1];
  checkKey(input.user, [...field, 'user']);
  checkRange(neighbours, { min: 1, max: limits.pageSize, whole: true }, [...field, 'neighbours']);
  checkRange(clusters, { min: 1, max: limits.clusters, whole: true }, [...field, 'clusters']);
  return {
    users,
    items,
    user: input.user,
    neighbours,
    basis: input.basis ?? null,
    clusters,
    seed: input.seed ?? 1,
  };
}

import type { Replica } from '../../live/Replica.js';
import type { RoleDomain } from '../../similarity/requireRole.js';

/** What the experiments share. */
export interface Experiment {
  replica: Replica;
  /** Null for a dataset without both. */
  roles: { users: RoleDomain; items: RoleDomain } | null;
  /** How many users are drawn. */
  sample: number;
  clusters: number;
  seed: number;
}

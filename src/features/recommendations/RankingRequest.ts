import type { Precision } from '../../compute/Walker.js';
import type { FieldPath } from '../../platform/errors/MeanderError.js';
import type { BiasDraft } from '../biases/checkBias.js';
import type { Draft } from '../checks/Draft.js';
import type { Seed } from '../entities/EntityRef.js';
import type { Condition } from '../recommenders/Rules.js';

export type GroupStrategy = 'WALK' | 'LEAST_MISERY' | 'BORDA';

/** Some of a query's entities, with the argument that they came in, for error messages. */
export interface SeedList {
  field: FieldPath;
  seeds: readonly Seed[];
}

export type RankingOptions = Draft<{
  first: number;
  after: string;
  excludeSeen: boolean;
  exclude: readonly string[];
  candidates: readonly string[];
  where: readonly Condition[];
  biases: readonly string[];
  inlineBiases: readonly BiasDraft[];
  fallback: boolean;
  precision: Precision;
}>;

export interface RankingRequest {
  query: readonly SeedList[];
  /** Adds the time domains. Unlike a given time, 'now' is not part of what a cursor is bound to. */
  at?: Date | 'now' | null;
  strategy?: GroupStrategy;
  options?: RankingOptions | null;
}

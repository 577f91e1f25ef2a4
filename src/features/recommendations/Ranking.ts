import type { Dataset } from '../datasets/Dataset.js';
import type { Entity } from '../entities/Entity.js';
import type { EntityRef } from '../entities/EntityRef.js';
import type { Signal } from '../recommenders/Signal.js';

export type ResultSource = 'MODEL' | 'FALLBACK' | 'PINNED';
export type UnusedReason = 'UNKNOWN' | 'NO_FACTOR' | 'NO_NODE';

/** Whatever is a function here costs nothing until it is called. */
export interface Ranking {
  results: Result[];
  unknown: EntityRef[];
  unused: UnusedEntity[];
  errorBound: number | null;
  nextCursor(): Promise<string | null>;
  /** Null for a draft. */
  recommenderVersion: number | null;
  biases: AppliedBias[];
}

export interface UnusedEntity extends EntityRef {
  reason: UnusedReason;
}

export interface AppliedBias {
  name: string;
  strength: number;
  /** How many results of this page would not be on it without the biases, and owe most to this one. */
  results: number;
}

export interface Result {
  key: string;
  score: number;
  source: ResultSource;
  entity(): Entity & { dataset: Dataset };
  biasScore(): number;
  memberRanks(): Promise<MemberRank[]>;
  /** Null when the model gave the target no score. */
  explanation(): Explanation | null;
}

export interface MemberRank {
  user: string;
  rank: number | null;
  score: number;
}

export interface Explanation {
  seeds(): Promise<SeedShare[]>;
  factors(): Promise<FactorShare[]>;
  signals(): SignalEffect[];
  paths(count: number): Promise<ExplainedPath[]>;
}

/** For an entity of the query, or for a bias as a whole. */
export interface SeedShare {
  domain: string | null;
  key: string | null;
  bias: string | null;
  score: number;
}

export interface FactorShare {
  domains: readonly string[];
  bias: string | null;
  score: number;
}

/** What a signal of the mix multiplied a score by, against a target that has its mean value. */
export interface SignalEffect {
  signal: Signal;
  multiplier: number;
}

export interface ExplainedPath {
  nodes: { entities: (Entity & { dataset: Dataset })[] }[];
  bias: string | null;
  score: number;
}

import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { ContenderKind } from './EvaluationReport.js';

/** A row of a report before it is measured: a recommender, or the reason why this log can have none. */
export type Contender = { name: string; kind: ContenderKind; caveat?: string | null } & (
  { spec: RecommenderSpec } | { skipped: string }
);

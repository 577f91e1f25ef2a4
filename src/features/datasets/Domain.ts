import type { TimePartName } from '../../engine/log/timeParts.js';
import type { Derivation } from './Dataset.js';

/** Any column that a factor, a target or a query can name. */
export type Domain =
  | { kind: 'logged'; name: string; id: number }
  | { kind: 'time'; name: TimePartName }
  | { kind: 'attribute'; name: string; source: Domain; attribute: string }
  | { kind: 'derived'; name: string; source: Domain; derivation: Derivation };

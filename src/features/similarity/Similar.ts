import type { Named } from '../live/namedAt.js';

export interface Similar extends Named {
  /** The cosine, above 0. */
  similarity: number;
}

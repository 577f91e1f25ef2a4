import type { Bias } from './Bias.js';

export interface SavedBias extends Bias {
  /** The results that it had brought into answers when it was read. */
  servedCount: number;
}

import type { Bias } from './Bias.js';

export interface SavedBias extends Bias {
  /** 1 at first, and one more with each change. */
  version: number;
  /** The results that it had brought into answers when it was read. */
  servedCount: number;
}

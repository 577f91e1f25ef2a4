import type { Caller } from '../keys/Caller.js';

/** Who changes a recommender, and what they believe they are changing. */
export interface Edit {
  /** Its name is recorded as the author, and errors list only its recommenders. */
  caller: Pick<Caller, 'name' | 'recommenders'>;
  /** The change is refused unless this version serves. 0 stands for no recommender of that name. */
  expectedVersion?: number | null;
}

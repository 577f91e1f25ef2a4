import type { Caller } from '../features/keys/Caller.js';
import type { Services } from '../features/Services.js';
import type { Trace } from './Trace.js';

export interface Context extends Services {
  caller: Caller;
  /** Whether the caller came with the console's cookie rather than a key. */
  hasSession: boolean;
  trace: Trace;
}

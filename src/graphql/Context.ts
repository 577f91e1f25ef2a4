import type { Caller } from '../features/keys/Caller.js';
import type { Services } from '../features/Services.js';

export interface Context extends Services {
  caller: Caller;
}

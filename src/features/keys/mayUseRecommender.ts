import type { Caller } from './Caller.js';

/** For filtering a list. To refuse a request, use `requireRecommenderAccess`. */
export function mayUseRecommender(caller: Caller, name: string): boolean {
  return caller.recommenders === null || caller.recommenders.includes(name);
}

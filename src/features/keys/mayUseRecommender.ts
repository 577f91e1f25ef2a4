import type { Caller } from './Caller.js';

/** For filtering a list. To refuse a request, use `requireRecommenderAccess`. */
export function mayUseRecommender(caller: Pick<Caller, 'recommenders'>, name: string): boolean {
  return caller.recommenders === null || caller.recommenders.includes(name);
}

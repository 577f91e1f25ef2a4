import { prepareModels } from '../features/recommendations/servingModel.js';
import type { Context } from './Context.js';

/** Deleting a dataset deletes the keys that are bound to it. */
const endingKeys = ['keyRevoke', 'datasetDelete'];
/** These may change a graph's recipe, and their callers wait for its build. No other write ever does. */
const reshaping = /^(recommender|derivedDomain|eventType|tuningApply)/;

/** Brings this server's memory up to date with a mutation. Its answer waits for this. */
export async function afterMutation(
  { authenticator, live, log }: Context,
  mutation: string,
  dataset: unknown,
): Promise<void> {
  if (endingKeys.includes(mutation)) authenticator.forget();
  await live.refresh(typeof dataset === 'string' ? dataset : undefined);
  const replica =
    typeof dataset === 'string' && reshaping.test(mutation) ? live.loadedReplicaOf(dataset) : null;
  if (replica) await prepareModels(replica, log);
}

import type { Context } from './Context.js';

/** Deleting a dataset deletes the keys that are bound to it. */
const endingKeys = ['keyRevoke', 'datasetDelete'];

/** Brings this server's memory up to date with a mutation. Its answer waits for this. */
export function afterMutation({ authenticator }: Context, mutation: string): Promise<void> | void {
  if (endingKeys.includes(mutation)) authenticator.forget();
}

import type { Neighbour } from '../../engine/neighbours/nearestRows.js';
import type { Replica } from '../live/Replica.js';
import type { NeighbourSpec } from './checkNeighbours.js';
import { livePreferences } from './livePreferences.js';
import { nearestTo } from './nearestTo.js';
import type { Preferences } from './Preferences.js';

export interface Neighbourhood {
  preferences: Preferences;
  /** The user's, or NONE. */
  row: number;
  neighbours: Neighbour[];
}

/** A user's most similar users, within their cluster. By default from every event so far. */
export async function findNeighbours(
  replica: Replica,
  spec: NeighbourSpec,
  given?: Preferences,
): Promise<Neighbourhood> {
  const { users, items } = spec;
  const preferences = given ?? (await livePreferences(replica, [users, items], spec.basis));
  const clusters = await preferences.clusters(spec.clusters, spec.seed);
  const row = replica.catalogue.codeOf(users, spec.user);
  const neighbours = await nearestTo(replica, users, preferences.matrix, {
    row,
    k: spec.neighbours,
    clusters,
  });
  return { preferences, row, neighbours };
}

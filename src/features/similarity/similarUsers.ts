import { predictPreferences } from '../../engine/neighbours/predictPreferences.js';
import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import { NONE } from '../../engine/log/EventTable.js';
import { limits } from '../../platform/limits.js';
import { checkRange } from '../checks/checkRange.js';
import { type Named, namedAt } from '../live/namedAt.js';
import type { Replica } from '../live/Replica.js';
import { checkNeighbours, type NeighbourDraft, type NeighbourSpec } from './checkNeighbours.js';
import { findNeighbours, type Neighbourhood } from './findNeighbours.js';
import type { Similar } from './Similar.js';

export interface Prediction extends Named {
  probability: number;
  preference: number;
  similarUsers: number;
}

export interface SimilarUsers {
  basis: Basis;
  results: Similar[];
  predict(first: number): Prediction[];
}

/** The users most like one, and what they say of the items that the user has not rated. */
export async function similarUsers(replica: Replica, input: NeighbourDraft): Promise<SimilarUsers> {
  const spec = checkNeighbours(replica.configuration.dataset, input, ['input']);
  const found = await findNeighbours(replica, spec);
  return {
    basis: found.preferences.basis,
    results: found.neighbours.map(({ row, similarity }) => ({
      ...namedAt(replica, spec.users, row),
      similarity,
    })),
    predict: (first) => predictFor(replica, spec, found, first),
  };
}

function predictFor(
  replica: Replica,
  spec: NeighbourSpec,
  found: Neighbourhood,
  first: number,
): Prediction[] {
  checkRange(first, { min: 1, max: limits.pageSize, whole: true }, ['first']);
  if (found.row === NONE) return [];
  const { details, compareKeys } = replica.catalogue.dictionaryOf(spec.items);
  const refused = refusedBy(replica, spec, found.row);
  return predictPreferences(found.preferences.matrix, found.row, found.neighbours, first, {
    isEligible: (item) => !details[item]?.hidden && !refused.has(item),
    compareKeys,
  }).map(({ column, probability, value, neighbours }) => ({
    ...namedAt(replica, spec.items, column),
    probability,
    preference: value,
    similarUsers: neighbours,
  }));
}

function refusedBy(
  { events, catalogue, configuration }: Replica,
  spec: NeighbourSpec,
  user: number,
): Set<number> {
  const { codes, typeIds } = events.snapshot();
  const refusals = configuration.dataset.eventTypes.filter(({ effect }) => effect === 'NEVER_AGAIN');
  return new Set(
    events
      .eventsOf(catalogue.columnOf(spec.users.id), user)
      .filter((event) => refusals.some(({ id }) => id === typeIds[event]))
      .map((event) => codes[catalogue.columnOf(spec.items.id)][event]),
  );
}

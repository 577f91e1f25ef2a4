import { NONE } from '../../engine/log/EventTable.js';
import { selectEvents } from '../../engine/log/selectEvents.js';
import { attributeBehind } from '../datasets/attributeBehind.js';
import { attributeValues } from '../entities/attributeValues.js';
import type { StoredEntity } from './Catalogue.js';
import type { EntityDetails } from './Dictionary.js';
import type { LiveGraph } from './LiveGraph.js';
import type { Replica } from './Replica.js';

interface Description {
  id: number;
  code: number;
  column: number;
  /** Null erases. */
  details: EntityDetails | undefined | null;
}

/** Updates entities' details. Where a graph reads an attribute that changes, the edges move from the old value to the new. */
export function describeEntities(
  replica: Replica,
  entities: readonly StoredEntity[],
  erasedIds: readonly number[],
): void {
  const { catalogue } = replica;
  const descriptions = [...entities, ...erasedIds.map((id) => ({ id, details: null }))]
    .map(({ id, details }): Description => ({
      id,
      details,
      code: catalogue.places.codeOf(id),
      column: catalogue.places.column,
    }))
    .filter(
      ({ code, column, details }) => code !== NONE && details !== catalogue.columns[column].details[code],
    );
  if (descriptions.length === 0) return;

  const moves = [...replica.graphs.values()].map((graph) => edgeMover(replica, graph, descriptions));
  for (const move of moves) move(-1);
  for (const { id, details } of descriptions) catalogue.describe(id, details);
  for (const move of moves) move(1);
}

function edgeMover(replica: Replica, graph: LiveGraph, descriptions: Description[]): (sign: 1 | -1) => void {
  const { catalogue, events } = replica;
  const read = graph.recipe.domains.map(attributeBehind).filter((domain) => domain !== null);
  const derived = graph.recipe.domains.filter((domain) => domain.kind === 'derived');
  // Erasure blanks a key, and may be read before the change that removes its events.
  const losesKey = ({ column, details }: Description): boolean =>
    details === null &&
    derived.some(({ source }) => catalogue.dictionaryOf(source) === catalogue.columns[column]);
  const moved = descriptions.filter(
    ({ code, column, details }, index) =>
      losesKey(descriptions[index]) ||
      read.some(({ source, attribute }) => {
        const dictionary = catalogue.columns[column];
        if (catalogue.dictionaryOf(source) !== dictionary) return false;
        const [before, after] = [dictionary.details[code], details].map((each) =>
          attributeValues(each?.attributes, attribute),
        );
        return before.join('\0') !== after.join('\0');
      }),
  );
  if (moved.length === 0) return () => {};

  const indexes = new Set(moved.flatMap(({ column, code }) => events.eventsOf(column, code)));
  const table = selectEvents(events.snapshot(), [...indexes]);
  const targetDictionary = catalogue.dictionaryOf(graph.recipe.target);
  const targets = moved
    .filter(({ column }) => catalogue.columns[column] === targetDictionary)
    .map(({ code }) => code);
  return (sign) => {
    graph.updateEvents(table, sign);
    graph.updateTargets([...new Set(targets)], sign);
  };
}

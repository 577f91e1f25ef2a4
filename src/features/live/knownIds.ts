import { NONE } from '../../engine/log/EventTable.js';
import type { EntityKey } from '../entities/EntityKey.js';
import type { Replica } from './Replica.js';

/**
 * The database ids of the entities that a replica holds, and null for the others. Only an erasure or a merge changes a
 * key's id, so a replica that has applied exactly `erasureCount` of them is right, however far behind it is otherwise.
 */
export function knownIds(
  replica: Replica | null,
  entities: readonly EntityKey[],
  erasureCount: number,
): (number | null)[] {
  if (replica?.erasureCount !== erasureCount || replica.outgrownAt) return entities.map(() => null);
  const { catalogue } = replica;
  return entities.map(({ domainId, key }) => {
    const column = catalogue.columnOf(domainId);
    if (column === NONE) return null;
    const dictionary = catalogue.columns[column];
    const code = dictionary.codeOf(key);
    return code === NONE ? null : (dictionary.details[code]?.mergedIntoId ?? dictionary.ids[code]);
  });
}

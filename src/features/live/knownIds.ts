import { NONE } from '../../engine/log/EventTable.js';
import type { EntityKey } from '../entities/EntityKey.js';
import type { Erasures } from '../privacy/Erasures.js';
import type { Replica } from './Replica.js';

/**
 * The database ids of the entities that a replica holds, and null for the others. Only an erasure or a merge changes a
 * key's id, so a replica that has applied exactly `count` of them is right, however far behind it is otherwise.
 * That holds only for the database server that it was loaded from, since a failover may have lost entities.
 */
export function knownIds(
  replica: Replica | null,
  entities: readonly EntityKey[],
  { count, databaseStart }: Erasures,
): (number | null)[] {
  if (replica?.erasureCount !== count || replica.databaseStart !== databaseStart || replica.outgrownAt)
    return entities.map(() => null);
  const { catalogue } = replica;
  return entities.map(({ domainId, key }) => {
    const column = catalogue.columnOf(domainId);
    if (column === NONE) return null;
    const dictionary = catalogue.columns[column];
    const code = dictionary.codeOf(key);
    return code === NONE ? null : (dictionary.details[code]?.mergedIntoId ?? dictionary.ids[code]);
  });
}

import type { Database } from '../../../platform/database/Database.js';
import type { EntityKey } from '../EntityKey.js';
import { idsOfKeys } from './idsOfKeys.js';

/** Creates nothing: a missing entity gives null. A merged visitor gives its user's id. */
export async function findEntityIds(
  { sql }: Database,
  entities: readonly EntityKey[],
): Promise<(number | null)[]> {
  const [{ ids }] = await sql<{ ids: (number | null)[] }[]>`SELECT ${idsOfKeys(sql, entities)} AS ids`;
  return ids;
}

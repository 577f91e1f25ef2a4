import type { Database } from '../../../platform/database/Database.js';
import type { Entity } from '../Entity.js';
import { entityOfRow } from './entityOfRow.js';
import { isInUse } from './isInUse.js';

export interface EntityFilter {
  domainId: number;
  search: string | null;
  hidden: boolean | null;
}

/** In the order of their keys, except that the entity whose key is the text searched for comes first. */
export async function selectEntities(
  { sql }: Database,
  { domainId, search, hidden }: EntityFilter,
  after: string | null,
  limit: number,
): Promise<Entity[]> {
  const select = async (condition: ReturnType<typeof isInUse>): Promise<Entity[]> => {
    const rows = await sql<{ entity: Entity }[]>`
      SELECT ${entityOfRow(sql)} AS entity FROM entity
      WHERE domain_id = ${domainId} AND merged_into_id IS NULL AND ${condition}
        ${hidden === null ? sql`` : sql`AND (hidden OR delisted) = ${hidden}`} AND ${isInUse(sql)}
      ORDER BY key LIMIT ${limit}`;
    return rows.map(({ entity }) => entity);
  };
  if (search === null) return select(sql`key > ${after ?? ''}`);
  const exact = after === null ? await select(sql`key = ${search}`) : [];
  const others = await select(sql`
    key > ${after === search ? '' : (after ?? '')} AND key <> ${search}
    AND (strpos(lower(key), lower(${search})) > 0 OR strpos(lower(label), lower(${search})) > 0)`);
  return [...exact, ...others].slice(0, limit);
}

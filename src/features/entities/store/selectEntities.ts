import type { Fragment } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import type { Entity } from '../Entity.js';
import { entityOfRow } from './entityOfRow.js';
import { isInUse } from './isInUse.js';

export interface EntityFilter {
  domainId: number;
  search: string | null;
  hidden: boolean | null;
}

const nearbyKeys = 5000;

/**
 * In the order of their keys, except that the entity whose key is the text searched for comes first. A common match
 * fills its page from the next keys in the index. A rare one costs one scan of the table, which is several times
 * quicker than following the index to its end.
 */
export async function selectEntities(
  { sql }: Database,
  { domainId, search, hidden }: EntityFilter,
  after: string | null,
  limit: number,
): Promise<Entity[]> {
  // As a literal, so that a prepared plan knows the size of the domain.
  const inDomain = sql`domain_id = ${sql.unsafe(String(domainId))}`;
  const follows = sql`key > ${after === null || after === search ? '' : after}`;
  const isShown = sql`merged_into_id IS NULL AND ${hidden === null ? sql`true` : sql`(hidden OR delisted) = ${hidden}`}`;
  const matches =
    search === null
      ? isShown
      : sql`${isShown} AND key <> ${search}
          AND (strpos(lower(key), lower(${search})) > 0 OR strpos(lower(label), lower(${search})) > 0)`;

  async function firstInUse(sorted: Fragment): Promise<Entity[]> {
    // OFFSET 0 keeps the costly test outside, where it runs only until the page is full.
    const rows = await sql<{ entity: Entity }[]>`
      SELECT ${entityOfRow(sql)} AS entity FROM (${sorted} OFFSET 0) AS entity WHERE ${isInUse(sql)} LIMIT ${limit}`;
    return rows.map(({ entity }) => entity);
  }

  const exact =
    search !== null && after === null
      ? await firstInUse(sql`SELECT * FROM entity WHERE ${inDomain} AND key = ${search} AND ${isShown}`)
      : [];
  let others = await firstInUse(sql`
    SELECT * FROM (SELECT * FROM entity WHERE ${inDomain} AND ${follows} ORDER BY key LIMIT ${nearbyKeys}) AS nearby
    WHERE ${matches} ORDER BY key`);
  if (others.length < limit) {
    // No index gives the order of an expression.
    others = await firstInUse(
      sql`SELECT * FROM entity WHERE ${inDomain} AND ${follows} AND ${matches} ORDER BY key || ''`,
    );
  }
  return [...exact, ...others].slice(0, limit);
}

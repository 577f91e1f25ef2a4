import type { Database } from '../../../platform/database/Database.js';
import type { Entity } from '../Entity.js';
import type { EntityKey } from '../EntityKey.js';
import { entityOfRow } from './entityOfRow.js';
import { isInUse } from './isInUse.js';

export async function selectEntity({ sql }: Database, { domainId, key }: EntityKey): Promise<Entity | null> {
  const [row] = await sql<{ entity: Entity }[]>`
    SELECT ${entityOfRow(sql)} AS entity FROM entity
    WHERE id = (SELECT coalesce(merged_into_id, id) FROM entity WHERE domain_id = ${domainId} AND key = ${key})
      AND ${isInUse(sql)}`;
  return row?.entity ?? null;
}

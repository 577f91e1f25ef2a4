import type { Database } from '../../../platform/database/Database.js';
import type { Entity } from '../../entities/Entity.js';
import type { EntityKey } from '../../entities/EntityKey.js';
import { entityOfRow } from '../../entities/store/entityOfRow.js';

interface Person {
  id: number;
  entity: Entity;
  mergedKeys: string[];
}

export async function selectPerson(
  { sql }: Database,
  { domainId, key }: EntityKey,
): Promise<Person | undefined> {
  const [person] = await sql<Person[]>`
    SELECT id, ${entityOfRow(sql)} AS entity,
      array_to_json(ARRAY(SELECT key FROM entity AS visitor WHERE merged_into_id = entity.id ORDER BY key)) AS "mergedKeys"
    FROM entity
    WHERE id = (SELECT coalesce(merged_into_id, id) FROM entity WHERE domain_id = ${domainId} AND key = ${key})`;
  return person;
}

import type { Database } from '../../../platform/database/Database.js';
import type { EventFact } from '../../changes/Change.js';
import type { Entity } from '../../entities/Entity.js';
import { entityOfRow } from '../../entities/store/entityOfRow.js';
import type { HistoryPosition, PastEvent } from '../PastEvent.js';
import { factOfRow } from './factOfRow.js';

interface Row {
  id: string | null;
  fingerprint: string;
  copy: number;
  fact: EventFact;
  type: string | null;
  entities: Entity[];
}

/** The events that name an entity, newest first, and those without a time last. Each page reads all of them once. */
export async function listHistory(
  { sql }: Database,
  entityId: number,
  after: HistoryPosition | null,
  limit: number,
): Promise<PastEvent[]> {
  const follows = after
    ? sql`(coalesce(time, '-infinity'), fingerprint, copy)
        < (coalesce(to_timestamp(${after[0]}::float8 / 1000)::timestamptz(3), '-infinity'), ${after[1]}::uuid, ${after[2]})`
    : sql`true`;
  const rows = await sql<Row[]>`
    SELECT external_id AS id, fingerprint, copy, ${factOfRow(sql)} AS fact,
      (SELECT name FROM event_type WHERE id = type_id) AS type,
      array_to_json(ARRAY(SELECT ${entityOfRow(sql)} FROM entity WHERE id = ANY(entity_ids) ORDER BY domain_id)) AS entities
    FROM (
      SELECT * FROM event WHERE entity_ids @> ARRAY[${entityId}::int] AND ${follows}
      ORDER BY time DESC NULLS LAST, fingerprint DESC, copy DESC LIMIT ${limit}
    ) AS page
    ORDER BY time DESC NULLS LAST, fingerprint DESC, copy DESC`;
  return rows.map(({ id, fingerprint, copy, fact: [, time, weight, , rating], type, entities }) => ({
    id,
    time: time === null ? null : new Date(time),
    weight,
    type,
    rating,
    entities,
    position: [time, fingerprint, copy],
  }));
}

import type { Fragment, Sql } from 'postgres';

/** SQL for whether a row of `entity` is in the catalogue or in an event. A row outlives its last event. */
export function isInUse(sql: Sql): Fragment {
  return sql`(entity.listed OR EXISTS (SELECT FROM event WHERE entity_ids @> ARRAY[entity.id]))`;
}

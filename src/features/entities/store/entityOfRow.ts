import type { Fragment, Sql } from 'postgres';

/** SQL that turns a row of `entity` into an `Entity`. */
export function entityOfRow(sql: Sql): Fragment {
  return sql`json_build_object(
    'domain', (SELECT name FROM domain WHERE domain.id = entity.domain_id),
    'key', entity.key,
    'label', entity.label,
    'attributes', coalesce(entity.attributes, '{}'),
    'hidden', entity.hidden OR entity.delisted
  )`;
}

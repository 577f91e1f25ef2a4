import type { Database } from '../../src/platform/database/Database.js';

/** A dataset's events as sorted lines, such as `item=a user=u 2021-01-29T07:01:00.000Z weight=2`. */
export async function storedEvents({ sql }: Database, dataset: string): Promise<string[]> {
  const rows = await sql`
    SELECT time, weight, rating, external_id AS id, (SELECT name FROM event_type WHERE id = type_id) AS type,
      (SELECT string_agg(name || '=' || key, ' ' ORDER BY name)
       FROM entity JOIN domain ON domain.id = domain_id WHERE entity.id = ANY(entity_ids)) AS entities
    FROM event WHERE dataset_id = (SELECT id FROM dataset WHERE name = ${dataset})`;
  return Array.from(rows, ({ entities, time, weight, ...rest }) => {
    const facts = Object.entries({ weight: weight === 1 ? null : weight, ...rest });
    const given = facts.filter(([, value]) => value !== null).map(([name, value]) => `${name}=${value}`);
    return [entities, ...(time ? [time.toISOString()] : []), ...given].join(' ');
  }).sort();
}

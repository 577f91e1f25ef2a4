import type { Database } from '../../../platform/database/Database.js';
import type { ArchivedEntity } from '../archive/readArchive.js';
import type { ImportTransaction } from './inImportTurn.js';

export const archiveStore = {
  /** Every event names an entity, so a dataset without any holds no data. */
  async hasEntities({ sql }: Database, datasetId: number): Promise<boolean> {
    const { count } =
      await sql`SELECT FROM entity WHERE domain_id IN (SELECT id FROM domain WHERE dataset_id = ${datasetId}) LIMIT 1`;
    return count > 0;
  },

  /** Their ids rise in the order given. One that is there already is left out of the answer. */
  insertEntities(
    sql: ImportTransaction,
    entities: (ArchivedEntity & { domainId: number })[],
  ): Promise<{ id: number; domainId: number; key: string }[]> {
    return sql`
      INSERT INTO entity (domain_id, key, label, attributes, listed, hidden, delisted)
      SELECT * FROM json_to_recordset(${JSON.stringify(entities)}::text::json)
        AS given ("domainId" int, key text, label text, attributes jsonb, listed boolean, hidden boolean, delisted boolean)
      ON CONFLICT DO NOTHING
      RETURNING id, domain_id AS "domainId", key`;
  },

  async setMerged(sql: ImportTransaction, pairs: [visitorId: number, userId: number][]): Promise<void> {
    await sql`
      UPDATE entity SET merged_into_id = (pair ->> 1)::int
      FROM json_array_elements(${JSON.stringify(pairs)}::text::json) AS pair WHERE id = (pair ->> 0)::int`;
  },
};

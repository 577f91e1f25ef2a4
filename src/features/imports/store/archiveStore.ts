import type { Database } from '../../../platform/database/Database.js';
import type { ArchivedEntity, ArchivedErasure } from '../archive/readArchive.js';
import type { ImportTransaction } from './inImportTurn.js';

export const archiveStore = {
  /** Every event names an entity, so a dataset without any holds no data. */
  async hasEntities({ sql }: Database, datasetId: number): Promise<boolean> {
    const { count } =
      await sql`SELECT FROM entity WHERE domain_id IN (SELECT id FROM domain WHERE dataset_id = ${datasetId}) LIMIT 1`;
    return count > 0;
  },

  async hasErasures({ sql }: Database, datasetId: number): Promise<boolean> {
    return (await sql`SELECT FROM erased_key WHERE dataset_id = ${datasetId} LIMIT 1`).count > 0;
  },

  async insertErasures(
    sql: ImportTransaction,
    datasetId: number,
    erasures: ArchivedErasure[],
  ): Promise<void> {
    await sql`
      WITH given AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(erasures)}::text::json) AS given (erased uuid, at float8)
      ), keys AS (
        INSERT INTO erased_key (dataset_id, digest, erased_at)
        SELECT ${datasetId}, erased, to_timestamp(at / 1000) FROM given WHERE at IS NOT NULL ON CONFLICT DO NOTHING
      )
      INSERT INTO erased_event (dataset_id, fingerprint)
      SELECT ${datasetId}, erased FROM given WHERE at IS NULL ON CONFLICT DO NOTHING`;
  },

  /** Takes over the `portableSalt` with which the restored erasures were made, and counts them, or imports would not look. */
  async adoptSalt(sql: ImportTransaction, datasetId: number, salt: string): Promise<void> {
    await sql`
      UPDATE dataset SET
        erasure_salt = overlay(erasure_salt::text PLACING ${salt}::text FROM 1)::uuid,
        erasure_count = erasure_count + (SELECT count(*) FROM erased_key WHERE dataset_id = ${datasetId})
      WHERE id = ${datasetId}`;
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

import type { Database } from '../../../platform/database/Database.js';
import type { ImportTransaction } from './inImportTurn.js';

interface NewImport {
  datasetId: number;
  fileName: string;
  digest: string;
  rowCount: number;
}

export const importStore = {
  async hasDigest(sql: ImportTransaction, datasetId: number, digest: string): Promise<boolean> {
    const { count } =
      await sql`SELECT FROM import WHERE dataset_id = ${datasetId} AND digest = ${digest} LIMIT 1`;
    return count > 0;
  },

  async insert(
    sql: ImportTransaction,
    { datasetId, fileName, digest, rowCount }: NewImport,
  ): Promise<number> {
    const [{ id }] = await sql<{ id: number }[]>`
      INSERT INTO import (dataset_id, file_name, digest, row_count, added_count)
      VALUES (${datasetId}, ${fileName}, ${digest}, ${rowCount}, 0) RETURNING id`;
    return id;
  },

  async setAddedCount(sql: ImportTransaction, id: number, count: number): Promise<void> {
    await sql`UPDATE import SET added_count = ${count} WHERE id = ${id}`;
  },

  /** Returns the ids whose label changed. */
  async setLabels(sql: ImportTransaction, labels: Map<number, string>): Promise<number[]> {
    const sorted = [...labels].sort(([a], [b]) => a - b);
    const changed: number[] = [];
    for (let start = 0; start < sorted.length; start += 10_000) {
      const rows = await sql<{ id: number }[]>`
        UPDATE entity SET label = pair ->> 1
        FROM json_array_elements(${JSON.stringify(sorted.slice(start, start + 10_000))}::text::json) AS pair
        WHERE id = (pair ->> 0)::int AND label IS DISTINCT FROM pair ->> 1
        RETURNING id`;
      for (const { id } of rows) changed.push(id);
    }
    return changed;
  },

  /** Autovacuum would come to it only after the first queries had been planned for the tables as they were. */
  async analyze({ sql }: Database): Promise<void> {
    await sql`ANALYZE (SKIP_LOCKED) event, entity`;
  },
};

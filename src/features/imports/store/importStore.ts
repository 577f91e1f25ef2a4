import type { Database } from '../../../platform/database/Database.js';
import type { ImportRecord, ImportTrace, TracedImport } from '../ImportRecord.js';
import type { ImportTransaction } from './inImportTurn.js';

interface NewImport extends Pick<ImportRecord, 'fileNames' | 'reading'> {
  catalogueOf?: string;
  trace?: ImportTrace;
  span?: { first: number; last: number } | null;
}

type Counts = Pick<ImportRecord, 'rowCount' | 'addedCount' | 'rejectedCount' | 'replacedCount'>;

interface Selection {
  id?: number | { lt: number };
  catalogueOf?: string | null;
  undoneAt?: null;
}

export const importStore = {
  /** The latest first. */
  async list(
    { prisma }: Database,
    datasetId: number,
    where: Selection,
    take?: number,
  ): Promise<TracedImport[]> {
    const rows = await prisma.import.findMany({
      where: { datasetId, ...where },
      orderBy: { id: 'desc' },
      take,
    });
    return rows.map((row) => ({
      ...row,
      rowCount: Number(row.rowCount),
      addedCount: Number(row.addedCount),
      rejectedCount: Number(row.rejectedCount),
      replacedCount: Number(row.replacedCount),
      reading: row.reading as unknown as ImportRecord['reading'],
      trace: row.trace as unknown as ImportTrace,
    }));
  },

  /** Those that were not undone. */
  listOfEvents(db: Database, datasetId: number): Promise<TracedImport[]> {
    return importStore.list(db, datasetId, { catalogueOf: null, undoneAt: null });
  },

  async insert(
    sql: ImportTransaction,
    datasetId: number,
    { fileNames, catalogueOf, reading, trace, span }: NewImport,
  ): Promise<number> {
    const [first, last] = [span?.first, span?.last].map((time) =>
      time === undefined ? null : new Date(time),
    );
    const [{ id }] = await sql<{ id: number }[]>`
      INSERT INTO import (dataset_id, file_names, catalogue_of, reading, trace, first_time, last_time)
      VALUES (
        ${datasetId}, ${fileNames.map((name) => name.replaceAll('\0', ''))}::text[], ${catalogueOf ?? null},
        ${JSON.stringify(reading)}::text::json, ${JSON.stringify(trace ?? null)}::text::json, ${first}, ${last}
      ) RETURNING id`;
    return id;
  },

  async setCounts(sql: ImportTransaction, id: number, counts: Counts): Promise<void> {
    await sql`
      UPDATE import SET row_count = ${counts.rowCount}, added_count = ${counts.addedCount},
        rejected_count = ${counts.rejectedCount}, replaced_count = ${counts.replacedCount}
      WHERE id = ${id}`;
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

import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { appendChange } from '../../changes/store/appendChange.js';
import { moveEvents } from '../../events/store/moveEvents.js';
import { eventColumns } from './eventColumns.js';
import type { ImportTransaction } from './inImportTurn.js';

export interface Undone {
  removedCount: number;
  /** Events that the import had replaced. */
  restoredCount: number;
}

export async function writeUndo(
  sql: ImportTransaction,
  datasetId: number,
  importId: number,
  signal?: AbortSignal,
): Promise<Undone> {
  // Before the events' rows, as an erasure does, so that the two cannot deadlock.
  await sql`SELECT FROM dataset WHERE id = ${datasetId} FOR NO KEY UPDATE`;
  await checkRestorable(sql, datasetId, importId);
  const removed =
    await sql`DELETE FROM event WHERE dataset_id = ${datasetId} AND import_id = ${importId}`.signal(signal);
  const restored = await sql`
    INSERT INTO event (dataset_id, ${sql(eventColumns)})
    SELECT ${datasetId}, ${sql(eventColumns)} FROM replaced_event WHERE replaced_by = ${importId}
    ON CONFLICT DO NOTHING`.signal(signal);
  const merged = await sql<{ id: number; userId: number }[]>`
    SELECT id, merged_into_id AS "userId" FROM entity
    WHERE merged_into_id IS NOT NULL AND id IN (SELECT unnest(entity_ids) FROM replaced_event WHERE replaced_by = ${importId})`;
  for (const { id, userId } of merged) await moveEvents(sql, datasetId, id, userId);
  await sql`DELETE FROM replaced_event WHERE replaced_by = ${importId} OR import_id = ${importId}`;
  await sql`UPDATE import SET undone_at = now() WHERE id = ${importId}`;
  if (removed.count + restored.count > 0) {
    await appendChange(sql, datasetId, { rebuild: true }, restored.count - removed.count);
  }
  signal?.throwIfAborted();
  return { removedCount: removed.count, restoredCount: restored.count };
}

async function checkRestorable(sql: ImportTransaction, datasetId: number, importId: number): Promise<void> {
  const [{ laterId, lostType }] = await sql<{ laterId: number | null; lostType: boolean }[]>`
    WITH replaced AS (SELECT time, type_id FROM replaced_event WHERE replaced_by = ${importId})
    SELECT
      (SELECT max(id) FROM import
       WHERE dataset_id = ${datasetId} AND id > ${importId} AND catalogue_of IS NULL AND undone_at IS NULL
         AND EXISTS (SELECT FROM replaced WHERE coalesce(time BETWEEN first_time AND last_time, true))) AS "laterId",
      EXISTS (SELECT FROM replaced WHERE type_id NOT IN (SELECT id FROM event_type) AND type_id IS NOT NULL) AS "lostType"`;
  if (laterId !== null) {
    const message = `Import ${importId} replaced events in a time that import ${laterId} covers too. Undo that one first.`;
    throw new MeanderError('CONFLICT', message, ['id']);
  }
  if (lostType) {
    const message = `Import ${importId} replaced events of a type that has since been deleted, so they cannot come back.`;
    throw new MeanderError('CONFLICT', message, ['id']);
  }
}

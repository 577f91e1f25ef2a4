import type { Database } from '../../../platform/database/Database.js';
import type { EventFact } from '../../changes/Change.js';
import { appendChange } from '../../changes/store/appendChange.js';
import { factOfRow } from './factOfRow.js';

export function deleteByFingerprints(
  { sql }: Database,
  datasetId: number,
  fingerprints: string[],
): Promise<number> {
  return sql.begin(async (transaction) => {
    // Before the events' rows, as an erasure does, so that the two cannot deadlock.
    await transaction`SELECT FROM dataset WHERE id = ${datasetId} FOR NO KEY UPDATE`;
    const rows = await transaction<{ fact: EventFact }[]>`
      DELETE FROM event WHERE dataset_id = ${datasetId} AND fingerprint = ANY(${fingerprints}::uuid[]) AND copy = 0
      RETURNING ${factOfRow(transaction)} AS fact`;
    if (rows.length > 0)
      await appendChange(transaction, datasetId, { removed: rows.map(({ fact }) => fact) });
    return rows.length;
  });
}

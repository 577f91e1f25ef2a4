import type { Database } from '../../../platform/database/Database.js';
import type { Change } from '../../changes/Change.js';
import type { StoredEntity } from '../Catalogue.js';
import { readEntities } from './readEntities.js';

const CHANGES_PER_READ = 100;

export interface LogTail {
  /** The dataset's latest version, which may lie beyond these changes. */
  version: number;
  eventCount: number;
  erasureCount: number;
  /** Null if the next change has been pruned. */
  changes: Change[] | null;
}

interface TailRow {
  latest: string;
  events: string;
  erasures: number;
  version: string | null;
  body: Change | null;
}

export const changeStore = {
  /** The changes that follow a version, or null if the dataset is gone. */
  async after({ sql }: Database, datasetId: number, version: number): Promise<LogTail | null> {
    const rows = await sql<TailRow[]>`
      SELECT dataset.version AS latest, event_count AS events, erasure_count AS erasures, next.version, next.body
      FROM dataset LEFT JOIN LATERAL (
        SELECT version, body FROM change
        WHERE dataset_id = dataset.id AND version > ${version} ORDER BY version LIMIT ${CHANGES_PER_READ}
      ) next ON true
      WHERE id = ${datasetId} ORDER BY next.version`;
    if (rows.length === 0) return null;
    const latest = Number(rows[0].latest);
    const isWhole =
      latest === version || rows.every((row, index) => Number(row.version) === version + 1 + index);
    const changes = isWhole ? rows.flatMap((row) => row.body ?? []) : null;
    return { version: latest, eventCount: Number(rows[0].events), erasureCount: rows[0].erasures, changes };
  },

  async entities({ sql }: Database, ids: readonly number[]): Promise<StoredEntity[]> {
    const batches: StoredEntity[][] = [];
    if (ids.length > 0) for await (const batch of readEntities(sql, 'id', ids)) batches.push(batch);
    return batches.flat();
  },

  /** A server that falls further behind than this loads the dataset again. */
  async prune({ sql }: Database): Promise<void> {
    await sql`DELETE FROM change WHERE created_at < now() - interval '10 minutes'`;
  },

  async listen({ sql }: Database, onChange: (datasetId: number) => void): Promise<void> {
    await sql.listen('meander_change', (datasetId) => onChange(Number(datasetId)));
  },
};

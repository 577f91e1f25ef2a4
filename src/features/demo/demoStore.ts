import type { Database } from '../../platform/database/Database.js';
import { appendChange } from '../changes/store/appendChange.js';

export const demoStore = {
  /** Servers that start together take turns. The transaction only holds the lock. */
  async inTurn(db: Database, run: () => Promise<void>): Promise<void> {
    await db.sql.begin(async (transaction) => {
      await transaction`SELECT pg_advisory_xact_lock(hashtext('meander demo'))`;
      await run();
    });
  },

  async rename(db: Database, datasetId: number, name: string): Promise<void> {
    await db.sql.begin(async (transaction) => {
      await transaction`UPDATE dataset SET name = ${name} WHERE id = ${datasetId}`;
      await transaction`
        UPDATE audit_entry SET dataset = ${name}, name = CASE subject WHEN 'DATASET' THEN ${name} ELSE name END
        WHERE dataset_id = ${datasetId}`;
      await appendChange(transaction, datasetId, { settings: true });
    });
  },
};

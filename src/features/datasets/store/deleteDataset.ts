import postgres from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import { auditStore } from '../../audit/auditStore.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../Dataset.js';

const deadlockDetected = '40P01';

/**
 * Every write ends by updating the dataset's row. So one that committed before the row was locked is seen by the
 * deletion of events here, and any other finds the row gone and rolls back: no event is left without a dataset.
 */
export async function deleteDataset(db: Database, dataset: Dataset): Promise<void> {
  const { id } = dataset;
  try {
    await db.sql.begin(async (transaction) => {
      const locked = await transaction`SELECT FROM dataset WHERE id = ${id} FOR UPDATE`;
      if (locked.count === 0) return;
      await auditStore.record(transaction, db, id, [
        { subject: 'DATASET', name: dataset.name, action: 'DELETED' },
      ]);
      // The record goes with the dataset, but its notification wakes the servers that hold the dataset in memory.
      await appendChange(transaction, id, { settings: true });
      await transaction`DELETE FROM event WHERE dataset_id = ${id}`;
      // An import that fails deletes the dataset that it made, and must live to say why.
      await transaction`
        DELETE FROM job WHERE dataset = ${dataset.name}
          AND NOT (state = 'RUNNING' AND started_at <= (SELECT created_at FROM dataset WHERE id = ${id}))`;
      await transaction`DELETE FROM stored_file WHERE dataset = ${dataset.name}`;
      await transaction`DELETE FROM dataset WHERE id = ${id}`;
    });
  } catch (error) {
    // Writers lock entities before the dataset's row, and the cascade locks them after it.
    if (!(error instanceof postgres.PostgresError && error.code === deadlockDetected)) throw error;
    await deleteDataset(db, dataset);
  }
}

import type { Database } from '../../../platform/database/Database.js';
import type { Dataset } from '../Dataset.js';
import { selectDatasets } from './selectDatasets.js';

export async function listDatasets(db: Database): Promise<Dataset[]> {
  const rows = await db.sql.unsafe<{ dataset: Dataset }[]>(`${selectDatasets} ORDER BY name COLLATE "C"`);
  return rows.map((row) => row.dataset);
}

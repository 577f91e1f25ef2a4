import type { Database } from '../../../platform/database/Database.js';
import { isStorable } from '../../checks/isStorable.js';
import type { Dataset } from '../Dataset.js';
import { selectDatasets } from './selectDatasets.js';

const byName = `${selectDatasets} WHERE name = $1`;

/** One prepared round trip, since every write begins with it. */
export async function findDataset(db: Database, name: string): Promise<Dataset | null> {
  if (!isStorable(name)) return null;
  const [row] = await db.sql.unsafe<{ dataset: Dataset }[]>(byName, [name], { prepare: true });
  return row?.dataset ?? null;
}

import type { Database } from '../../platform/database/Database.js';
import { listBiases } from '../biases/store/listBiases.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { listRecommenders } from '../recommenders/store/listRecommenders.js';
import type { Configuration } from './Configuration.js';

/** The dataset is read last, so that it has every domain that the others name. */
export async function loadConfiguration(
  db: Database,
  { id, name }: { id: number; name: string },
): Promise<Configuration> {
  const [recommenders, biases] = await Promise.all([listRecommenders(db, id), listBiases(db, id)]);
  return { dataset: await requireDataset(db, name), recommenders, biases };
}

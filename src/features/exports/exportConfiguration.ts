import type { Database } from '../../platform/database/Database.js';
import { baseOf } from '../configuration/baseOf.js';
import { loadConfiguration } from '../live/loadConfiguration.js';
import { toConfigurationFile } from '../configuration/toConfigurationFile.js';
import type { Dataset } from '../datasets/Dataset.js';
import { type Destination, writeText } from './writeText.js';

/** The same configuration always gives the same text, so that it can live in git. */
export async function exportConfiguration(
  db: Database,
  dataset: Dataset,
  destination: Destination,
): Promise<void> {
  const configuration = await loadConfiguration(db, dataset);
  const file = toConfigurationFile(configuration);
  await writeText(
    [`${JSON.stringify({ ...file, basedOn: baseOf(configuration.dataset, file) }, null, 2)}\n`],
    destination,
  );
}

import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkName } from '../checks/checkName.js';
import { applyConfiguration } from '../configuration/applyConfiguration.js';
import type { ConfigurationFile } from '../configuration/ConfigurationFile.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { deleteDataset } from '../datasets/store/deleteDataset.js';
import { findDataset } from '../datasets/store/findDataset.js';
import { requireLoggedDomain } from '../entities/requireLoggedDomain.js';
import { loadArchive, type Restored } from './archive/loadArchive.js';
import { readArchive } from './archive/readArchive.js';
import type { ImportControl } from './ImportControl.js';
import { type FileSource, withFiles } from './reading/withFiles.js';
import { archiveStore } from './store/archiveStore.js';
import { importStore } from './store/importStore.js';
import { inImportTurn } from './store/inImportTurn.js';

export interface RestoreOptions {
  dataset: string;
  /** Checks the shape of the archive's configuration, which the API's input types define. */
  parseConfiguration: (value: unknown) => ConfigurationFile;
}

/** Loads what `exportDataset` wrote as a new dataset, or into one that holds no data, as a killed restore leaves. */
export async function restoreDataset(
  db: Database,
  source: FileSource,
  { dataset: name, parseConfiguration }: RestoreOptions,
  control: ImportControl = {},
): Promise<Restored> {
  checkName(name, ['dataset']);
  const restored = await withFiles(source, control.signal, async ([file]) => {
    const archive = readArchive({ file, signal: control.signal });
    const configuration = parseConfiguration((await archive.head()).configuration);
    let created = null as Awaited<ReturnType<typeof findDataset>>;
    try {
      return await inImportTurn(db, name, control, async (transaction) => {
        const before = await findDataset(db, name);
        if (before && (await archiveStore.hasEntities(db, before.id))) {
          const message = `The dataset "${name}" holds data already. Restore under another name.`;
          throw new MeanderError('ALREADY_EXISTS', message, ['dataset']);
        }
        if (before && (await archiveStore.hasErasures(db, before.id))) {
          const message = `Entities were erased from the dataset "${name}", and the file could bring them back. Restore under another name.`;
          throw new MeanderError('ALREADY_EXISTS', message, ['dataset']);
        }
        await applyConfiguration(db, name, configuration);
        const dataset = await requireDataset(db, name);
        if (!before) created = dataset;
        const domainIds = configuration.domains.map((domain) => requireLoggedDomain(dataset, domain.name).id);
        return loadArchive(transaction, dataset, domainIds, archive, control);
      });
    } catch (error) {
      if (created && !(await archiveStore.hasEntities(db, created.id))) await deleteDataset(db, created);
      throw error;
    }
  });
  await importStore.analyze(db);
  return restored;
}

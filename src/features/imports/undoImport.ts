import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { ImportControl } from './ImportControl.js';
import type { ImportRecord } from './ImportRecord.js';
import { refusal } from './refusal.js';
import { importStore } from './store/importStore.js';
import { inImportTurn } from './store/inImportTurn.js';
import { type Undone, writeUndo } from './store/writeUndo.js';

/**
 * Removes the events that an import added, brings back those that it replaced, and forgets how it read its files.
 * Domains, event types and labels stay.
 */
export async function undoImport(
  db: Database,
  dataset: Dataset,
  id: number,
  control: ImportControl = {},
): Promise<Undone & { record: ImportRecord }> {
  const find = async (): Promise<ImportRecord | undefined> =>
    id === (id | 0) ? (await importStore.list(db, dataset.id, { id }))[0] : undefined;
  const undone = await inImportTurn(db, dataset.name, control, async (transaction) => {
    const record = await find();
    if (!record)
      throw new MeanderError('NOT_FOUND', `Dataset "${dataset.name}" has no import ${id}.`, ['id']);
    if (record.undoneAt) throw new MeanderError('CONFLICT', `Import ${id} was already undone.`, ['id']);
    if (record.catalogueOf !== null) {
      throw refusal(
        `Import ${id} is a catalogue, which cannot be undone. Import the earlier file again.`,
        'id',
      );
    }
    return writeUndo(transaction, dataset.id, id, control.signal);
  });
  return { ...undone, record: (await find())! };
}

import type { Database } from '../../platform/database/Database.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { requireEventType } from '../events/requireEventType.js';
import type { Dataset } from './Dataset.js';
import { changeSettings } from './store/changeSettings.js';
import { eventTypeStore } from './store/eventTypeStore.js';
import { readDataset } from './store/readDataset.js';

export function deleteEventType(
  db: Database,
  dataset: Dataset,
  given: string,
  field: FieldPath = ['name'],
): Promise<Dataset> {
  return changeSettings(db, dataset, async (transaction, current) => {
    const { id, name } = requireEventType(current, given, field);
    if (await eventTypeStore.isUsed(transaction, current.id, id)) {
      throw new MeanderError(
        'CONFLICT',
        `The event type "${name}" cannot be deleted: events have it.`,
        field,
      );
    }
    await eventTypeStore.delete(transaction, id);
    return readDataset(transaction, current.id);
  });
}

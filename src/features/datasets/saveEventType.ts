import type { Database } from '../../platform/database/Database.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkName } from '../checks/checkName.js';
import { checkWeight } from '../events/checkWeight.js';
import type { Dataset, EventType } from './Dataset.js';
import { changeSettings } from './store/changeSettings.js';
import { eventTypeStore } from './store/eventTypeStore.js';
import { readDataset } from './store/readDataset.js';

/** Creates an event type, or changes the one of that name in any letter case, past events included. */
export async function saveEventType(
  db: Database,
  dataset: Dataset,
  input: Omit<EventType, 'id'>,
  field: FieldPath = ['input'],
): Promise<Dataset> {
  const type = { name: input.name.trim(), weight: input.weight, effect: input.effect };
  checkName(type.name, [...field, 'name']);
  checkWeight(type.weight, [...field, 'weight']);
  return changeSettings(db, dataset, async (transaction, current) => {
    const saved = current.eventTypes.find(({ name }) => name.toLowerCase() === type.name.toLowerCase());
    if (saved) await eventTypeStore.update(transaction, { ...type, id: saved.id });
    else if (current.eventTypes.length < limits.eventTypes)
      await eventTypeStore.create(transaction, current.id, type);
    else
      throw new MeanderError(
        'LIMIT_EXCEEDED',
        `A dataset holds at most ${limits.eventTypes} event types.`,
        field,
      );
    return readDataset(transaction, current.id);
  });
}

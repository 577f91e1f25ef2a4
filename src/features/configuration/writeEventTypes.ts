import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkName } from '../checks/checkName.js';
import type { Dataset } from '../datasets/Dataset.js';
import { eventTypeStore } from '../datasets/store/eventTypeStore.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import { checkWeight } from '../events/checkWeight.js';
import type { ConfigurationFile } from './ConfigurationFile.js';

/** Returns the names of the file's parts. */
export async function writeEventTypes(
  transaction: SettingsTransaction,
  dataset: Dataset,
  { eventTypes }: ConfigurationFile,
  mayDelete: (part: string) => boolean,
): Promise<string[]> {
  checkDistinct(eventTypes, ({ name }) => `The event type "${name.toLowerCase()}"`, ['eventTypes']);
  const others = new Map(dataset.eventTypes.map((type) => [type.name.toLowerCase(), type]));
  for (const [index, type] of eventTypes.entries()) {
    checkName(type.name, ['eventTypes', index, 'name']);
    checkWeight(type.weight, ['eventTypes', index, 'weight']);
    const saved = others.get(type.name.toLowerCase());
    others.delete(type.name.toLowerCase());
    if (saved) await eventTypeStore.update(transaction, { ...type, id: saved.id });
    else await eventTypeStore.create(transaction, dataset.id, type);
  }
  for (const [key, { id, name }] of others) {
    if (!mayDelete(`event type ${name}`)) continue;
    if (await eventTypeStore.isUsed(transaction, dataset.id, id)) {
      throw new MeanderError('CONFLICT', `The event type "${name}" cannot be deleted: events have it.`, [
        'eventTypes',
      ]);
    }
    await eventTypeStore.delete(transaction, id);
    others.delete(key);
  }
  checkLength([...eventTypes, ...others.values()], 0, limits.eventTypes, ['eventTypes']);
  return eventTypes.map(({ name }) => `event type ${name}`);
}

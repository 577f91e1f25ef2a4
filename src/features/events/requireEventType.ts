import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Dataset, EventType } from '../datasets/Dataset.js';

/** Finds an event type by a name in any letter case, or fails with the valid choices. */
export function requireEventType(dataset: Dataset, name: string, field?: FieldPath): EventType {
  const wanted = name.trim().toLowerCase();
  const type = dataset.eventTypes.find((type) => type.name.toLowerCase() === wanted);
  if (type) return type;
  const message = `Dataset "${dataset.name}" has no event type "${name}". ${choicesOf(dataset.eventTypes)}`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}

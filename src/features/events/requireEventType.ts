import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset, EventType } from '../datasets/Dataset.js';

/** Finds an event type by a name in any letter case, or fails with the valid choices. */
export function requireEventType(dataset: Dataset, name: string, field?: FieldPath): EventType {
  const wanted = name.trim().toLowerCase();
  const type = dataset.eventTypes.find((type) => type.name.toLowerCase() === wanted);
  if (type) return type;
  const choices = dataset.eventTypes.map((type) => type.name).join(', ');
  const advice = choices ? `Choose from: ${choices}.` : 'It has no event types yet, so save one first.';
  const message = `Dataset "${dataset.name}" has no event type "${name}". ${advice}`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}

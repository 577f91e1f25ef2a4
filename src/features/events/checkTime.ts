import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { earliestTime } from './earliestTime.js';

const latestTime = Date.parse('9999-12-31T23:59:59.999Z');

/** Both times are in epoch milliseconds. */
export function checkTime(time: number, now: number, field?: FieldPath): void {
  if (!(time >= earliestTime && time <= latestTime)) {
    throw new MeanderError('BAD_USER_INPUT', 'A time must lie in the years 1 to 9999.', field);
  }
  if (time > now + limits.futureMilliseconds) {
    const message = `The time ${new Date(time).toISOString()} is more than a day ahead.`;
    throw new MeanderError('BAD_USER_INPUT', message, field);
  }
}

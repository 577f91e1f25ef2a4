import { IANAZone } from 'luxon';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';

export function checkTimeZone(zone: string, field?: FieldPath): void {
  // Only newer versions of Node take an offset for a zone, and every server must be able to load the dataset.
  if (/^[a-z]/i.test(zone) && IANAZone.isValidZone(zone)) return;
  const message = `"${zone}" is not a time zone. Give an IANA name, such as UTC or Europe/London.`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}

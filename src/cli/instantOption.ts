import { MeanderError } from '../platform/errors/MeanderError.js';
import { parseInstant } from '../platform/parseInstant.js';

export function instantOption(flag: string, text: string): Date {
  const instant = parseInstant(text);
  if (instant) return instant;
  throw new MeanderError(
    'BAD_USER_INPUT',
    `${flag} takes a date and time with its offset, such as 2030-01-01T00:00:00Z, not "${text}".`,
  );
}

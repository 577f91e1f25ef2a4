import { DateTime } from 'luxon';

const endsWithOffset = /\dT[\d:.,]+(Z|[+-]([01]\d|2[0-3])(:?[0-5]\d)?)$/i;

/** Reads an ISO 8601 date and time. Without an offset it could be in any zone, so it gives null, as nonsense does. */
export function parseInstant(text: string): Date | null {
  if (!endsWithOffset.test(text)) return null;
  const instant = DateTime.fromISO(text, { zone: 'utc' });
  return instant.isValid && instant.year >= 1 && instant.year <= 9999 ? instant.toJSDate() : null;
}

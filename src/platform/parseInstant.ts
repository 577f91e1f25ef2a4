const isoInstant =
  /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d):?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)$/i;
const [earliest, latest] = [Date.parse('0001-01-01T00:00Z'), Date.parse('9999-12-31T23:59:59.999Z')];

/**
 * Reads an ISO 8601 date and time. Without an offset it could be in any zone, so it gives null, as nonsense does.
 * Every recorded event passes through here, and luxon would take ten times as long.
 */
export function parseInstant(text: string): Date | null {
  const parts = isoInstant.exec(text);
  if (!parts) return null;
  const [
    ,
    year,
    month,
    day,
    hour,
    minute,
    second = '00',
    fraction = '0',
    offset = '+00',
    offsetMinutes = '00',
  ] = parts;
  // Date.parse checks every range but the month's length.
  const overflows = Number(day) > 28 && new Date(`${year}-${month}-${day}`).getUTCDate() !== Number(day);
  const instant = Date.parse(
    `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction}${offset}:${offsetMinutes}`,
  );
  return !overflows && instant >= earliest && instant <= latest ? new Date(instant) : null;
}

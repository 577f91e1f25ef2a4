/** For a time that its format keeps without a zone, which libraries hand over as if it were in UTC. */
export function wallClockText(time: number): string {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return String(time);
  return date
    .toISOString()
    .replace(/(T00:00:00\.000|\.000)?Z$/, '')
    .replace('T', ' ');
}

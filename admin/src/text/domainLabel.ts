const plainNames = new Map([
  ['dow', 'day of week'],
  ['daypart', 'time of day'],
  ['half', 'half of year'],
]);

export function domainLabel(name: string): string {
  return plainNames.get(name) ?? name;
}

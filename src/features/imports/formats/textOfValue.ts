/** A typed value as a cell. A list is its JSON. */
export function textOfValue(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value == null || Number.isNaN(value)) return '';
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  return JSON.stringify(value, (_, inner: unknown) => (typeof inner === 'bigint' ? String(inner) : inner));
}

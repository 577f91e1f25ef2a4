/** A value as one line per field, such as `factors[0].weight: 2`. Equal values give equal lines, whatever their order. */
export function linesOf(value: unknown, path = ''): string[] {
  const isList = Array.isArray(value);
  const isLeaf =
    typeof value !== 'object' ||
    value instanceof Date ||
    (isList && value.every((inner) => typeof inner !== 'object'));
  if (value == null || (isList && value.length === 0)) return [];
  if (isLeaf) return [`${path}: ${JSON.stringify(value)}`];
  if (isList) return value.flatMap((inner, index) => linesOf(inner, `${path}[${index}]`));
  return Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, inner]) => linesOf(inner, path === '' ? name : `${path}.${name}`));
}

export function spanOf({ from, to }: { from: number | null; to: number | null }): string {
  if (from === null) return to === null ? 'any number' : `under ${to}`;
  return to === null ? `${from} and up` : `${from} to ${to}`;
}

/** A cell is a slice that keeps its whole piece of the file in memory. This copy does not. */
export function detached(cell: string): string {
  return Buffer.from(cell).toString();
}

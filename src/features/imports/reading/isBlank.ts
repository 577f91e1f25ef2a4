export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}

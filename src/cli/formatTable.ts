/** Aligns rows in columns. Control characters are replaced, so that a cell cannot steer the terminal. */
export function formatTable(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, '\uFFFD')));
  const widths = cells[0].map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const formatRow = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return cells.map((row) => formatRow(row).trimEnd()).join('\n');
}

import type { Table } from './Table.js';

/** The same table, cut off after `count` rows. */
export function firstRows(table: Table, count: number): Table {
  if (count === Infinity) return table;
  return {
    ...table,
    async *rows(onProgress) {
      let left = count;
      for await (const rows of table.rows(onProgress)) {
        yield rows.slice(0, left);
        if ((left -= rows.length) <= 0) return;
      }
    },
  };
}

import type { Attribute } from '../../datasets/Dataset.js';
import type { Column } from '../reading/Columns.js';
import type { Table } from '../reading/Table.js';
import type { CataloguePlan } from './planCatalogue.js';

export interface AttributeColumn {
  column: Column;
  kind: Attribute['kind'];
}

/** Leading zeros or more than 15 digits make a code, which would not survive as a number. */
const plainNumber = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

/** A new attribute is a number if every cell of its column is one, and otherwise text. */
export async function settleKinds(
  table: Table,
  { attributes }: CataloguePlan,
): Promise<{ attributes: AttributeColumn[]; warnings: string[] }> {
  const tallies = attributes.map((attribute) => ({ ...attribute, numbers: 0, texts: 0, firstTextLine: 0 }));
  const open = tallies.filter(({ kind }) => !kind);
  for await (const rows of open.length > 0 ? table.rows() : []) {
    for (const tally of open) {
      for (const { line, cells } of rows) {
        const text = cells[tally.column.index]?.trim();
        if (!text) continue;
        if (plainNumber.test(text)) tally.numbers++;
        else if (tally.texts++ === 0) tally.firstTextLine = line;
      }
    }
  }
  return {
    attributes: tallies.map(({ column, kind, texts }) => ({
      column,
      kind: kind ?? (texts > 0 ? 'TEXT' : 'NUMBER'),
    })),
    warnings: open
      .filter(({ numbers, texts }) => texts > 0 && numbers > texts)
      .map(
        ({ column, firstTextLine }) =>
          `The column "${column.name}" holds mostly numbers, but was read as text because of line ${firstTextLine}.`,
      ),
  };
}

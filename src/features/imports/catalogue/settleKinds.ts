import type { Attribute } from '../../datasets/Dataset.js';
import { numberFormats } from '../cells/numberFormats.js';
import type { Column } from '../reading/Columns.js';
import { describePlace } from '../reading/describePlace.js';
import { placeOf } from '../reading/placeOf.js';
import type { Table } from '../reading/Table.js';
import type { CataloguePlan } from './planCatalogue.js';
import { readList } from './readList.js';

export interface AttributeColumn {
  column: Column;
  kind: Attribute['kind'];
}

/** Leading zeros, a plus or more than 15 digits make a code, which would not survive as a number. So may spaces alone. */
const code = /^(\+|-?0\d|-?\d{16}|\d+[eE]\d+$|\d+( \d+)+$)/;

/** Titles hold the separator now and then. Lists of genres hold it far more often. */
const listShare = 0.1;

/** A new attribute is a number if every cell of its column is one, a list if many are, and otherwise text. */
export async function settleKinds(
  table: Table,
  { attributes }: CataloguePlan,
  separator: string,
): Promise<{ attributes: AttributeColumn[]; warnings: string[] }> {
  const tallies = attributes.map((attribute) => ({
    ...attribute,
    filled: 0,
    point: 0,
    comma: 0,
    lists: 0,
    textLine: 0,
  }));
  const open = tallies.filter(({ kind }) => !kind);
  for await (const rows of open.length > 0 ? table.rows() : []) {
    for (const tally of open) {
      for (const { line, cells, fault } of rows) {
        const text = cells[tally.column.index]?.trim();
        if (!text || fault) continue;
        const isCode = code.test(text);
        const point = !isCode && !Number.isNaN(numberFormats.point(text));
        const comma = !isCode && !Number.isNaN(numberFormats.comma(text));
        tally.filled++;
        if (point) tally.point++;
        if (comma) tally.comma++;
        if (!point && !comma) tally.textLine ||= line;
        if (text.includes(separator) || readList(text)) tally.lists++;
      }
    }
  }
  const warnings: string[] = [];
  function kindOf({
    column,
    filled,
    point,
    comma,
    lists,
    textLine,
  }: (typeof tallies)[number]): Attribute['kind'] {
    const numbers = Math.max(point, comma);
    if (lists > listShare * filled && (numbers < filled || separator !== ',')) return 'LIST';
    if (numbers === filled) return 'NUMBER';
    if (numbers > filled / 2) {
      const cause = textLine
        ? describePlace(placeOf(textLine, table.fileNames)).replace('L', 'l')
        : 'its mixed decimal marks';
      warnings.push(
        `The column "${column.name}" holds mostly numbers, but was read as text because of ${cause}.`,
      );
    }
    return 'TEXT';
  }
  return {
    attributes: tallies.map((tally) => ({ column: tally.column, kind: tally.kind ?? kindOf(tally) })),
    warnings,
  };
}

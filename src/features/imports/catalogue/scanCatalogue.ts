import { isDeepStrictEqual } from 'node:util';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkKey } from '../../entities/checkKey.js';
import { checkText } from '../../entities/checkText.js';
import type { Attributes, AttributeValue } from '../../entities/Entity.js';
import { readLabel } from '../cells/readLabel.js';
import { readNumber } from '../cells/readNumber.js';
import type { RowReader } from '../reading/RowReader.js';
import type { Row } from '../reading/Table.js';
import type { CataloguePlan } from './planCatalogue.js';
import type { AttributeColumn } from './settleKinds.js';

export interface CatalogueRow {
  line: number;
  key: string;
  label: string | null;
  /** Null for an empty cell, which removes the attribute. */
  attributes: Record<keyof Attributes, AttributeValue | null>;
}

/** Checks every row, and gives one per key. */
export async function scanCatalogue(
  batches: AsyncIterable<Row[]>,
  reader: RowReader,
  plan: Pick<CataloguePlan, 'key' | 'label'> & { attributes: AttributeColumn[] },
  listSeparator: string,
): Promise<CatalogueRow[]> {
  const parsers = {
    NUMBER: (text: string) => readNumber(text.trim()),
    TEXT: readText,
    LIST: (text: string) => text.split(listSeparator).map(readText).filter(Boolean),
  };
  const rowByKey = new Map<string, CatalogueRow>();
  for await (const rows of batches) {
    reader.forEach(rows, (cell, line) => {
      const key = cell(plan.key, (text) => (checkKey(text), text));
      if (key === null)
        throw new MeanderError('BAD_USER_INPUT', `The key, in column "${plan.key.name}", is empty.`);
      const label = cell(plan.label, readLabel);
      const attributes = Object.fromEntries(
        plan.attributes.map(({ column, kind }) => [column.name, cell<AttributeValue>(column, parsers[kind])]),
      );
      const row = { line, key, label, attributes };
      const earlier = rowByKey.get(key);
      if (!earlier) {
        rowByKey.set(key, row);
      } else if (!isDeepStrictEqual(row, { ...earlier, line })) {
        const cause = `Line ${earlier.line} has the same key but differs.`;
        reader.badRows.add({ line, column: plan.key.name, value: key, cause });
      }
    });
    if (rowByKey.size > limits.catalogueRows) {
      const most = limits.catalogueRows.toLocaleString('en');
      throw new MeanderError('LIMIT_EXCEEDED', `A catalogue file lists at most ${most} entities.`);
    }
  }
  reader.badRows.throwIfAny();
  return [...rowByKey.values()];
}

function readText(text: string): string {
  checkText(text, 'An attribute', [], limits.attributeBytes);
  return text.trim();
}

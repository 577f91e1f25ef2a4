import { isDeepStrictEqual } from 'node:util';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkAttributes } from '../../entities/checkAttributes.js';
import { checkKey } from '../../entities/checkKey.js';
import { checkText } from '../../entities/checkText.js';
import type { Attributes, AttributeValue } from '../../entities/Entity.js';
import { CellFormats } from '../CellFormats.js';
import { readLabel } from '../cells/readLabel.js';
import type { Reading } from '../Reading.js';
import { describePlace } from '../reading/describePlace.js';
import { placeOf } from '../reading/placeOf.js';
import type { RejectsFile } from '../reading/RejectsFile.js';
import { RowReader } from '../reading/RowReader.js';
import type { Row } from '../reading/Table.js';
import { totals } from '../reading/totals.js';
import { readingWarnings } from '../readingWarnings.js';
import { refusal } from '../refusal.js';
import type { CatalogueImportOptions } from './CatalogueImport.js';
import type { CataloguePlan } from './planCatalogue.js';
import { readList } from './readList.js';
import { type AttributeColumn, settleKinds } from './settleKinds.js';

export interface CatalogueRow {
  line: number;
  key: string;
  label: string | null;
  /** Null for an empty cell, which removes the attribute. */
  attributes: Record<keyof Attributes, AttributeValue | null>;
}

export interface ScannedCatalogue {
  /** One per key. */
  rows: CatalogueRow[];
  attributes: AttributeColumn[];
  reader: RowReader;
  formats: CellFormats;
  warnings: string[];
}

/** Checks every row. */
export async function scanCatalogue(
  reading: Reading<CatalogueImportOptions>,
  plan: CataloguePlan,
  batches: AsyncIterable<Row[]>,
  rejects?: RejectsFile,
): Promise<ScannedCatalogue> {
  const { table, options } = reading;
  const { listSeparator = '|' } = options;
  if (listSeparator === '') throw refusal('--list-separator cannot be empty.', 'listSeparator');
  const { attributes: columns, warnings } = await settleKinds(table, plan, listSeparator);
  const formats = new CellFormats(reading);
  const reader = new RowReader(table, { ...formats.rules(), unnamed: plan.unnamed, rejects });
  const toList = (text: string): string[] =>
    (readList(text) ?? text.split(listSeparator)).map(readText).filter(Boolean);
  const parsers = columns.map(({ column, kind }): ((text: string) => AttributeValue) =>
    kind === 'NUMBER' ? formats.numbersIn(column).read : kind === 'LIST' ? toList : readText,
  );

  const rowByKey = new Map<string, CatalogueRow>();
  for await (const rows of batches) {
    await reader.forEach(rows, (cell, line) => {
      const key = cell(plan.key, (text) => (checkKey(text), text));
      if (key === null) throw refusal(`The key, in column "${plan.key.name}", is empty.`);
      const label = cell(plan.label, readLabel);
      const attributes = Object.fromEntries(
        columns.map(({ column }, index) => [column.name, cell(column, parsers[index])]),
      );
      checkAttributes(attributes, []);
      if (totals.name.test(key) && label === null && areSums(attributes)) throw refusal(totals.cause);
      const row = { line, key, label, attributes };
      const earlier = rowByKey.get(key);
      if (!earlier) rowByKey.set(key, row);
      else if (!isDeepStrictEqual(row, { ...earlier, line })) {
        cell(plan.key, () => {
          throw refusal(
            `${describePlace(placeOf(earlier.line, table.fileNames))} has the same key but differs.`,
          );
        });
      }
    });
    if (rowByKey.size > limits.catalogueRows) {
      const most = limits.catalogueRows.toLocaleString('en');
      throw new MeanderError('LIMIT_EXCEEDED', `A catalogue lists at most ${most} entities.`);
    }
  }
  const spaced = [...rowByKey.keys()].find((key) => key !== key.trim());
  if (spaced) warnings.push(`Keys are exact text, so ${JSON.stringify(spaced)} keeps its outer spaces.`);
  return {
    rows: [...rowByKey.values()],
    attributes: columns,
    reader,
    formats,
    warnings: [...readingWarnings(reading), ...warnings],
  };
}

function areSums(attributes: CatalogueRow['attributes']): boolean {
  const values = Object.values(attributes).filter((value) => value !== null);
  return values.length > 0 && values.every((value) => typeof value === 'number');
}

function readText(text: string): string {
  checkText(text, 'An attribute', [], limits.attributeBytes);
  return text.trim();
}

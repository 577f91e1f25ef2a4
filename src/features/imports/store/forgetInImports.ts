import type { TransactionSql } from 'postgres';
import { mayNameKey } from '../../privacy/mayNameKey.js';
import { erasedText } from '../erasedText.js';
import type { ImportTrace } from '../ImportRecord.js';
import type { SavedReading } from '../Reading.js';
import { findColumns } from '../reading/findColumns.js';
import { foldName } from '../reading/foldName.js';
import { parseCondition } from '../reading/parseCondition.js';

interface Row {
  id: number;
  catalogueOf: string | null;
  reading: SavedReading;
  trace: ImportTrace | null;
}

/** Takes erased keys of one domain out of the file names and row conditions of a dataset's imports. */
export async function forgetInImports(
  sql: TransactionSql,
  datasetId: number,
  domain: string,
  keys: string[],
): Promise<void> {
  const named = await sql<{ id: number; names: string[] }[]>`
    SELECT id, array_to_json(file_names) AS names FROM import
    WHERE dataset_id = ${datasetId}
      AND EXISTS (SELECT FROM unnest(file_names) AS name, unnest(${keys}::text[]) AS key WHERE strpos(name, key) > 0)`;
  for (const { id, names } of named) {
    const kept = names.map((name) => (mayNameKey(name, keys) ? erasedText : name));
    if (kept.some((name, index) => name !== names[index]))
      await sql`UPDATE import SET file_names = ${kept}::text[] WHERE id = ${id}`;
  }

  const rows = await sql<Row[]>`
    SELECT id, catalogue_of AS "catalogueOf", reading, trace FROM import
    WHERE dataset_id = ${datasetId} AND reading -> 'options' -> 'where' IS NOT NULL`;
  for (const row of rows) {
    const { id, reading, trace } = row;
    const before = [reading.options.where].flat();
    const where = before.map((text) => (picksKey(text, row, domain, keys) ? erasedText : text));
    if (where.every((text, index) => text === before[index])) continue;
    reading.options.where = where;
    if (trace?.shape.where.length) trace.shape.where = where;
    await sql`
      UPDATE import SET reading = ${JSON.stringify(reading)}::text::json, trace = ${JSON.stringify(trace)}::text::json
      WHERE id = ${id}`;
  }
}

/** `bought=1` says nothing of the user 1, so the condition must be on the column of the keys. */
function picksKey(text: string, row: Row, domain: string, keys: string[]): boolean {
  if (text === erasedText) return false;
  const { column, operator, value } = parseCondition(text);
  if (!['=', '!='].includes(operator) || !keys.includes(value)) return false;
  const columns = row.reading.header.map((name, index) => ({ name, index }));
  return findColumns(columns, column).some(({ name }) => keyColumns(row, domain).includes(foldName(name)));
}

function keyColumns({ catalogueOf, reading, trace }: Row, domain: string): string[] {
  if (trace) return trace.shape.columns.filter((_, index) => trace.shape.domains[index] === domain);
  if (catalogueOf !== domain) return [];
  return [reading.options.key ?? [domain, 'user', 'item', 'key', 'id']].flat().map(foldName);
}

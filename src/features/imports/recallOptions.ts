import type { ImportOptions } from './ImportOptions.js';
import type { Reading, SavedReading } from './Reading.js';
import type { Column } from './reading/Columns.js';
import { findColumns } from './reading/findColumns.js';
import { foldName } from './reading/foldName.js';
import type { Table } from './reading/Table.js';
import { refusal } from './refusal.js';
import { rememberedOptions } from './rememberedOptions.js';

const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');

/**
 * Adds remembered options to those given, which win. A header needs accepting if it has a column that nothing accounts
 * for, or lacks one that had a role.
 */
export function recallOptions<Options extends ImportOptions>(
  table: Table,
  options: Options,
  saved: SavedReading | undefined,
  knownNames: string[],
): Reading<Options> {
  if (!saved) return { table, options, recalled: {}, usual: {}, warnings: [] };
  const { ofFile, ofColumns, others } = rememberedOptions;
  const given = options as object as Partial<SavedReading['options']>;
  const columns = table.columns.map((name, index) => ({ name, index }));
  const named = (value: string | string[] = []): Column[] =>
    [value].flat().flatMap((name) => findColumns(columns, name));
  const taken = new Set(ofColumns.flatMap((option) => named(given[option])));
  const known = new Set([...saved.header, ...knownNames].map(foldName));

  const recalled: SavedReading['options'] = {};
  const merged = { ...given };
  const lostRoles: string[] = [];
  for (const option of [...ofFile, ...others]) {
    if (option in saved.options && !(option in given))
      merged[option] = recalled[option] = saved.options[option];
  }
  for (const option of ofColumns) {
    const value = saved.options[option];
    const isFree = (name: string): boolean => named(name).some((column) => !taken.has(column));
    if (Array.isArray(value)) {
      if (value.some(isFree))
        merged[option] = [...(recalled[option] = value.filter(isFree)), ...(given[option] ?? [])];
    } else if (value !== undefined && !(option in given)) {
      if (isFree(value)) merged[option] = recalled[option] = value;
      else if (named(value).length === 0 && named(option).length === 0) lostRoles.push(option);
    }
  }

  const added = columns.filter(
    (column) => column.name && !taken.has(column) && !known.has(foldName(column.name)),
  );
  const ignored = new Set([saved.options.ignore ?? []].flat());
  const lost = saved.header.filter((name) => name && !ignored.has(name) && named(name).length === 0);
  const changes = [
    added.length > 0 && `it has the new columns ${quoted(added.map(({ name }) => name))}`,
    lost.length > 0 && `it lacks ${quoted(lost)}`,
    lostRoles.length > 0 && `nothing is left for ${lostRoles.map((role) => `--${role}`).join(', ')}`,
  ].filter(Boolean);
  const change = `The header differs from that of the earlier import: ${changes.join('; ')}.`;
  const advice = 'Pass --accept-header to go on like this, or give the columns a role or --ignore them.';
  const stops = (added.length > 0 || lostRoles.length > 0) && !options.acceptHeader;
  return {
    table,
    options: merged as object as Options,
    recalled,
    usual: saved.usual,
    warnings: changes.length > 0 && !stops ? [change] : [],
    headerDifference: changes.length > 0 ? change : undefined,
    headerChange: stops ? refusal(`${change} Nothing was imported. ${advice}`, 'acceptHeader') : undefined,
  };
}

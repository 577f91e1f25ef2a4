import { createHash } from 'node:crypto';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkName } from '../../checks/checkName.js';
import { checkKey } from '../../entities/checkKey.js';
import { checkRating } from '../../events/checkRating.js';
import { checkTime } from '../../events/checkTime.js';
import { checkWeight } from '../../events/checkWeight.js';
import { detached } from '../cells/detached.js';
import type { TimeColumn } from '../cells/openTimeColumn.js';
import { readLabel } from '../cells/readLabel.js';
import { readNumber } from '../cells/readNumber.js';
import type { Column } from '../reading/Columns.js';
import { RowReader } from '../reading/RowReader.js';
import type { Row } from '../reading/Table.js';
import type { Spool } from '../Spool.js';
import { type CodedRows, empty, slots } from './CodedRows.js';
import { Dictionary } from './Dictionary.js';
import type { ColumnPlan } from './planColumns.js';
import { RepeatCounter } from './RepeatCounter.js';

/** A file of events, all checked. `keys` follows the plan's domains, and a code indexes it, `types` or `labels`. */
export interface ScannedLog {
  plan: ColumnPlan;
  rows: Spool<CodedRows>;
  rowCount: number;
  /** Rows whose weight cell is empty. */
  unweightedCount: number;
  keys: string[][];
  types: string[];
  labels: Map<number, string>;
  repeatShare: number;
  /** The same for the same rows, however the file is packed, encoded or quoted. */
  digest: string;
}

/** Checks every row and spools it. It writes nothing to the database, so a bad row costs nothing. */
export async function scanLog(
  batches: AsyncIterable<Row[]>,
  plan: ColumnPlan,
  times: TimeColumn | undefined,
  spool: Spool<CodedRows>,
): Promise<ScannedLog> {
  const { roles, domains } = plan;
  const reader = new RowReader(plan.width, plan.unnamed);
  const keys = domains.map(() => new Dictionary(checkKey, limits.valuesPerColumn));
  const types = new Dictionary(checkName, limits.eventTypes);
  const labels = new Map<number, string>();
  const repeats = new RepeatCounter();
  const [valueHash, idHash] = [createHash('sha256'), createHash('sha256')];
  const stride = slots.firstDomain + domains.length;
  const slotOf = (role?: Column): number =>
    slots.firstDomain + domains.findIndex(({ column }) => column === role);
  const [userSlot, itemSlot] = [slotOf(roles.user), slotOf(roles.item)];

  const firstColumn = [...domains.map(({ column }) => column), roles.id].find(
    (column) => column?.index === 0,
  );

  const now = Date.now();
  const readTime = checked(
    (text) => times!.read(text.trim()),
    (time) => checkTime(time, now),
  );
  const readWeight = checked((text) => readNumber(text.trim()), checkWeight);
  const readRating = checked((text) => readNumber(text.trim()), checkRating);
  const readId = checked((text) => text, checkKey);
  const readType = (text: string): number => types.codeOf(text.trim().toLowerCase());

  let rowCount = 0;
  let unweightedCount = 0;
  for await (const rows of batches) {
    const lines = new Float64Array(rows.length);
    const values = new Float64Array(rows.length * stride);
    const ids: (string | null)[] = [];
    reader.forEach(rows, (cell, line) => {
      const start = ids.length * stride;
      values[start + slots.time] = cell(roles.time, readTime) ?? empty;
      const weight = cell(roles.weight, readWeight);
      if (weight === null && roles.weight) unweightedCount++;
      values[start + slots.weight] = weight ?? 1;
      values[start + slots.rating] = cell(roles.rating, readRating) ?? empty;
      values[start + slots.type] = cell(roles.type, readType) ?? empty;
      let named = false;
      for (let index = 0; index < domains.length; index++) {
        const code = cell(domains[index].column, keys[index].codeOf);
        values[start + slots.firstDomain + index] = code ?? empty;
        named ||= code !== null;
      }
      if (!named) throw new MeanderError('BAD_USER_INPUT', 'The row leaves every domain empty.');

      const user = roles.user ? values[start + userSlot] : empty;
      const item = roles.item ? values[start + itemSlot] : empty;
      const isPartial = (roles.user && user === empty) || (roles.item && item === empty);
      if (isPartial && values[start + slots.time] === empty) cell(firstColumn, refuseTotal);
      const label = cell(roles.label, readLabel);
      if (label !== null && item !== empty && labels.get(item) !== label) labels.set(item, detached(label));
      if (user !== empty && item !== empty) repeats.add(user, item, Math.max(-1, values[start + slots.type]));
      lines[ids.length] = line;
      ids.push(cell(roles.id, readId));
    });
    if (reader.badRows.any || rows.length === 0) continue;
    rowCount += rows.length;
    valueHash.update(values);
    if (roles.id) idHash.update(`${ids.join('\0')}\0`);
    await spool.add({ lines, ids, values });
  }
  reader.badRows.throwIfAny();

  for (const [index, { name }] of domains.entries()) {
    for (const text of [name, ...keys[index].values, '']) valueHash.update(`${text}\0`);
  }
  return {
    plan,
    rows: spool,
    rowCount,
    unweightedCount,
    keys: keys.map(({ values }) => values),
    types: types.values,
    labels,
    repeatShare: repeats.share,
    digest: valueHash.update(types.values.join('\0')).update(idHash.digest()).digest('hex'),
  };
}

function refuseTotal(text: string): void {
  if (!/^\s*(grand |sub)?totals?:?\s*$/i.test(text)) return;
  throw new MeanderError('BAD_USER_INPUT', 'This is a row of totals, not an event. Remove it.');
}

function checked<T>(parse: (text: string) => T, check: (value: T) => void): (text: string) => T {
  return (text) => {
    const value = parse(text);
    check(value);
    return value;
  };
}

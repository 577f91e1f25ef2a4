import { createHash, type Hash } from 'node:crypto';
import { linesPerFile } from '../reading/placeOf.js';
import type { Row } from '../reading/Table.js';
import type { Spool } from '../Spool.js';
import { type CodedRows, empty, slots } from './CodedRows.js';
import type { OpenLog } from './openLog.js';
import { RowCoder } from './RowCoder.js';

/** A log whose rows were all checked. `keys` follows the plan's domains, and a code indexes it, `types` or `labels`. */
export interface ScannedLog extends OpenLog, Pick<RowCoder, 'labels' | 'emptyCounts'> {
  /** The rows that are neither bad nor filtered out. */
  goodCount: number;
  keys: string[][];
  types: string[];
  repeatShare: number;
  /** Nearly all rows come in the order of their times, which is that of the index. */
  isInOrder: boolean;
  /** The earliest and the latest time. Null without any. */
  span: { first: number; last: number } | null;
  /** By file, of the rows that have neither time nor id. The same for the same rows, whatever the format. */
  digests: Map<number, string>;
}

/** Checks every row, and spools the good ones. It writes nothing to the database, so a bad row costs nothing. */
export async function scanLog(
  log: OpenLog,
  batches: AsyncIterable<Row[]>,
  spool?: Spool<CodedRows>,
): Promise<ScannedLog> {
  const { plan, reader } = log;
  const coder = new RowCoder(log);
  const stride = slots.firstDomain + plan.domains.length;
  const hashes = new Map<number, Hash>();
  const byName = [...plan.domains.entries()].sort(([, a], [, b]) => (a.name < b.name ? -1 : 1));

  /** Codes depend on the files read before, so the digest is of the keys. */
  function digest({ lines, ids, values }: CodedRows): void {
    let text = '';
    for (let row = 0, start = 0; row < ids.length; row++, start += stride) {
      if (ids[row] !== null || values[start + slots.time] !== empty) continue;
      for (const [index] of byName)
        text += `${coder.keys[index].values[values[start + slots.firstDomain + index]] ?? ''}\0`;
      const [rating, type] = [values[start + slots.rating], values[start + slots.type]];
      text += `${values[start + slots.weight]} ${rating === empty ? '' : rating} ${type === empty ? '' : coder.types.values[type]}\0`;
    }
    if (text === '') return;
    const file = Math.floor(lines[0] / linesPerFile);
    if (!hashes.has(file))
      hashes.set(file, createHash('sha256').update(byName.map(([, { name }]) => name).join('\0')));
    hashes.get(file)!.update(text);
  }

  let goodCount = 0;
  for await (const rows of batches) {
    const lines = new Float64Array(rows.length);
    const values = new Float64Array(rows.length * stride);
    const ids: (string | null)[] = [];
    await reader.forEach(rows, (cell, line) => {
      lines[ids.length] = line;
      ids.push(coder.code(cell, values, ids.length * stride));
    });
    goodCount += ids.length;
    if (!spool || reader.isFailing || ids.length === 0) continue;
    const coded = {
      lines: lines.subarray(0, ids.length),
      ids,
      values: values.subarray(0, ids.length * stride),
    };
    digest(coded);
    await spool.add(coded);
  }
  return {
    ...log,
    goodCount,
    keys: coder.keys.map(({ values }) => values),
    types: coder.types.values,
    labels: coder.labels,
    emptyCounts: coder.emptyCounts,
    repeatShare: coder.repeats.share,
    isInOrder: coder.strayCount < goodCount / 20,
    span: coder.span.first <= coder.span.last ? coder.span : null,
    digests: new Map([...hashes].map(([file, hash]) => [file, hash.digest('hex')])),
  };
}

import type { TransactionSql } from 'postgres';
import type { LoggedEvent } from '../../../engine/log/EventLog.js';
import { NONE } from '../../../engine/log/EventTable.js';
import type { Catalogue } from '../Catalogue.js';

// PostgreSQL's binary COPY format.
const FILE_HEADER = 19;
const ARRAY_HEADER = 20;
const TRAILER = -1;
const EPOCH = Date.UTC(2000, 0, 1);

/** Streams a dataset's events to `take`, which must not keep the object that it is given. */
export async function copyEvents(
  sql: TransactionSql,
  datasetId: number,
  catalogue: Catalogue,
  take: (event: LoggedEvent) => void,
): Promise<void> {
  const stream = await sql
    .unsafe(
      `COPY (SELECT entity_ids, time, weight, type_id, rating FROM event WHERE dataset_id = ${Number(datasetId)})
       TO STDOUT (FORMAT binary)`,
    )
    .readable();
  const event = {
    codes: new Int32Array(catalogue.columns.length),
    time: NaN,
    weight: NaN,
    typeId: 0,
    rating: NaN,
  };
  const longestRow = 2 + 5 * 4 + ARRAY_HEADER + 8 * catalogue.columns.length + 28;
  let rest: Buffer = Buffer.alloc(0);
  let offset = FILE_HEADER;

  /** Reads the rows that start at least `reserve` bytes before the end, and so are whole. */
  const readRows = (reserve: number): void => {
    const view = new DataView(rest.buffer, rest.byteOffset, rest.length);
    while (offset + reserve <= view.byteLength && view.getInt16(offset) !== TRAILER) {
      offset = readRow(view, offset + 2, catalogue, event);
      take(event);
    }
  };
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    const used = Math.min(offset, rest.length);
    rest = Buffer.concat([rest.subarray(used), chunk]);
    offset -= used;
    readRows(longestRow);
  }
  readRows(2);
}

function readRow(
  view: DataView,
  start: number,
  { places }: Catalogue,
  event: LoggedEvent & { codes: Int32Array },
): number {
  const { codes } = event;
  for (let column = 0; column < codes.length; column++) codes[column] = NONE;
  let at = start + 4 + view.getInt32(start);
  for (let element = start + 4 + ARRAY_HEADER; element < at; element += 8) {
    const code = places.codeOf(view.getInt32(element + 4));
    if (code !== NONE) codes[places.column] = code;
  }
  // Each field is its length, or −1 for null, and then its bytes.
  const hasTime = view.getInt32(at) > 0;
  event.time = hasTime
    ? Math.round((view.getInt32(at + 4) * 2 ** 32 + view.getUint32(at + 8)) / 1000) + EPOCH
    : NaN;
  at += hasTime ? 12 : 4;
  event.weight = view.getFloat64(at + 4);
  at += 12;
  const hasType = view.getInt32(at) > 0;
  event.typeId = hasType ? view.getInt32(at + 4) : 0;
  at += hasType ? 8 : 4;
  const hasRating = view.getInt32(at) > 0;
  event.rating = hasRating ? view.getFloat64(at + 4) : NaN;
  return at + (hasRating ? 12 : 4);
}

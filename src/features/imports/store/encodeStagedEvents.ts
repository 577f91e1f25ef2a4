import type { EventFact } from '../../changes/Change.js';

export interface StagedEvent {
  line: number;
  fingerprint: string;
  id: string | null;
  fact: EventFact;
}

const postgresEpoch = Date.UTC(2000, 0);
const int4Oid = 23;

/**
 * PostgreSQL's binary COPY format, for the columns of `staged_event` in their order. Integers that are the same in
 * every row, if any are given, take the place of the line.
 */
export async function* encodeStagedEvents(
  batches: AsyncIterable<StagedEvent[]> | StagedEvent[][],
  constants: number[] = [],
): AsyncGenerator<Buffer> {
  yield Buffer.concat([Buffer.from('PGCOPY\n\xff\r\n\0', 'latin1'), Buffer.alloc(8)]);
  for await (const events of batches) if (events.length > 0) yield encode(events, constants);
  yield Buffer.of(0xff, 0xff);
}

function encode(events: StagedEvent[], constants: number[]): Buffer {
  let room = 0;
  for (const { id, fact } of events)
    room += 112 + 8 * (fact[0].length + constants.length) + 3 * (id?.length ?? 0);
  const buffer = Buffer.allocUnsafe(room);
  const view = new DataView(buffer.buffer, buffer.byteOffset);
  let end = 0;
  const int = (value: number): void => view.setInt32((end += 4) - 4, value);
  const double = (value: number): void => view.setFloat64((end += 8) - 8, value);
  /** Writes a field's length, and tells whether the field follows. */
  const opens = <T>(value: T | null, length: number): value is T => {
    int(value === null ? -1 : length);
    return value !== null;
  };

  for (const { line, fingerprint, id, fact } of events) {
    const [entityIds, time, weight, typeId, rating] = fact;
    view.setInt16((end += 2) - 2, 7 + Math.max(1, constants.length));
    if (constants.length === 0 && opens(line, 8)) double(line);
    for (const constant of constants) if (opens(constant, 4)) int(constant);
    if (opens(fingerprint, 16)) end += buffer.write(fingerprint, end, 'hex');
    if (opens(time, 8)) view.setBigInt64((end += 8) - 8, BigInt(time - postgresEpoch) * 1000n);
    if (opens(weight, 8)) double(weight);
    if (opens(rating, 8)) double(rating);
    if (opens(typeId, 4)) int(typeId);
    int(20 + 8 * entityIds.length);
    // One dimension, no nulls, the elements' type, their number, and the first index.
    for (const field of [1, 0, int4Oid, entityIds.length, 1]) int(field);
    for (const entityId of entityIds) if (opens(entityId, 4)) int(entityId);
    if (opens(id, id === null ? 0 : Buffer.byteLength(id))) end += buffer.write(id, end);
  }
  return buffer.subarray(0, end);
}

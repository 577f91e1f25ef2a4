import type { EventFact } from '../../changes/Change.js';

export interface StagedEvent {
  line: number;
  fingerprint: string;
  id: string | null;
  fact: EventFact;
}

const postgresEpoch = Date.UTC(2000, 0);
const int4Oid = 23;

/** PostgreSQL's binary COPY format, for the columns of `staged_event` in their order. */
export async function* encodeStagedEvents(
  batches: AsyncIterable<StagedEvent[]> | StagedEvent[][],
): AsyncGenerator<Buffer> {
  yield Buffer.concat([Buffer.from('PGCOPY\n\xff\r\n\0', 'latin1'), Buffer.alloc(8)]);
  for await (const events of batches) if (events.length > 0) yield encode(events);
  yield Buffer.of(0xff, 0xff);
}

function encode(events: StagedEvent[]): Buffer {
  let room = 0;
  for (const { id, fact } of events) room += 112 + 8 * fact[0].length + 3 * (id?.length ?? 0);
  const buffer = Buffer.allocUnsafe(room);
  let end = 0;
  const int = (value: number): void => {
    end = buffer.writeInt32BE(value, end);
  };
  /** Writes a field's length, and tells whether the field follows. */
  const opens = <T>(value: T | null, length: number): value is T => {
    int(value === null ? -1 : length);
    return value !== null;
  };

  for (const { line, fingerprint, id, fact } of events) {
    const [entityIds, time, weight, typeId, rating] = fact;
    end = buffer.writeInt16BE(8, end);
    if (opens(line, 8)) end = buffer.writeDoubleBE(line, end);
    if (opens(fingerprint, 16)) end += buffer.write(fingerprint, end, 'hex');
    if (opens(time, 8)) end = buffer.writeBigInt64BE(BigInt(time - postgresEpoch) * 1000n, end);
    if (opens(weight, 8)) end = buffer.writeDoubleBE(weight, end);
    if (opens(rating, 8)) end = buffer.writeDoubleBE(rating, end);
    if (opens(typeId, 4)) int(typeId);
    int(20 + 8 * entityIds.length);
    // One dimension, no nulls, the elements' type, their number, and the first index.
    for (const field of [1, 0, int4Oid, entityIds.length, 1]) int(field);
    for (const entityId of entityIds) if (opens(entityId, 4)) int(entityId);
    if (opens(id, Buffer.byteLength(id ?? ''))) end += buffer.write(id, end);
  }
  return buffer.subarray(0, end);
}

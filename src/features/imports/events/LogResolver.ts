import { fingerprintOfId } from '../../events/fingerprintOfId.js';
import type { EventFact } from '../../changes/Change.js';
import type { Erasures } from '../../privacy/Erasures.js';
import type { StagedEvent } from '../store/encodeStagedEvents.js';
import { toStagedEvent } from '../toStagedEvent.js';
import { type CodedRows, empty, slots } from './CodedRows.js';
import type { ScannedLog } from './scanLog.js';

const orNull = (value: number): number | null => (value === empty ? null : value);

/** Turns a log's coded rows into events, as one moment's erasures allow. `domainIds` follows the plan's domains. */
export class LogResolver {
  /** Per domain, the codes of the keys that were erased. */
  private readonly erased: Set<number>[];
  private readonly stride: number;

  constructor(
    private readonly log: ScannedLog,
    private readonly domainIds: number[],
    private readonly erasures: Erasures,
  ) {
    this.stride = slots.firstDomain + domainIds.length;
    this.erased = domainIds.map((domainId, domain) => {
      const codes = new Set<number>();
      log.keys[domain].forEach(
        (key, code) => erasures.erasedAt({ domainId, key }) !== undefined && codes.add(code),
      );
      return codes;
    });
  }

  /** Per domain, the codes that some row names which is not erased. No other key may be stored. */
  async codesInUse(batches: AsyncIterable<CodedRows>): Promise<number[][]> {
    const all = this.log.keys.map((keys) => [...keys.keys()]);
    if (this.erasures.count === 0) return all;
    const used = all.map(({ length }) => new Uint8Array(length));
    for await (const rows of batches) {
      for (let row = 0; row < rows.ids.length; row++) {
        if (this.isErased(rows, row)) continue;
        for (let domain = 0; domain < used.length; domain++) {
          const code = this.codeAt(rows, row, domain);
          if (code !== empty) used[domain][code] = 1;
        }
      }
    }
    return all.map((codes, domain) => codes.filter((code) => used[domain][code] === 1));
  }

  /** The events of the rows that are not erased. Both tables of ids are indexed by code. */
  eventsOf(rows: CodedRows, entityIds: Int32Array[], typeIds: number[]): StagedEvent[] {
    const { values } = rows;
    const events: StagedEvent[] = [];
    for (let row = 0; row < rows.ids.length; row++) {
      if (this.isErased(rows, row)) continue;
      const ascending: number[] = [];
      for (let domain = 0; domain < entityIds.length; domain++) {
        const code = this.codeAt(rows, row, domain);
        if (code !== empty) insertInOrder(ascending, entityIds[domain][code]);
      }
      // No entity has this id. It stands for one that was erased after the erasures were loaded.
      if (ascending[0] === 0) continue;
      const start = row * this.stride;
      const type = values[start + slots.type];
      const fact: EventFact = [
        ascending,
        orNull(values[start + slots.time]),
        values[start + slots.weight],
        type === empty ? null : typeIds[type],
        orNull(values[start + slots.rating]),
      ];
      events.push(toStagedEvent(rows.lines[row], rows.ids[row], fact));
    }
    return events;
  }

  private isErased(rows: CodedRows, row: number): boolean {
    if (this.erasures.count === 0) return false;
    const id = rows.ids[row];
    if (id !== null && this.erasures.coversId(fingerprintOfId(id))) return true;
    const time = orNull(rows.values[row * this.stride + slots.time]);
    return this.domainIds.some((domainId, domain) => {
      const code = this.codeAt(rows, row, domain);
      return (
        this.erased[domain].has(code) &&
        this.erasures.covers({ domainId, key: this.log.keys[domain][code] }, time)
      );
    });
  }

  private codeAt(rows: CodedRows, row: number, domain: number): number {
    return rows.values[row * this.stride + slots.firstDomain + domain];
  }
}

/** Several times faster than `sort` on lists this short. */
function insertInOrder(ascending: number[], value: number): void {
  let place = ascending.length;
  for (; place > 0 && ascending[place - 1] > value; place--) ascending[place] = ascending[place - 1];
  ascending[place] = value;
}

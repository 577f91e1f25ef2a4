import { withRoom } from '../arrays/withRoom.js';
import { type EventTable, NONE } from './EventTable.js';

/** How many events name each entity of one domain. */
export class EntityCounts {
  private counts: Int32Array = new Int32Array(0);
  private counted = 0;

  constructor(private readonly column: number) {}

  /** Costs a step per event appended since the last call. In one tight loop, their cache misses overlap. */
  of(table: EventTable, code: number): number {
    if (this.counted < table.count) this.catchUp(table);
    return this.counts[code] ?? 0;
  }

  remove(table: EventTable, event: number): void {
    const code = table.codes[this.column][event];
    this.catchUp(table);
    if (code !== NONE) this.counts[code]--;
  }

  private catchUp(table: EventTable): void {
    const codes = table.codes[this.column];
    let { counts } = this;
    for (let event = this.counted; event < table.count; event++) {
      const code = codes[event];
      if (code === NONE) continue;
      if (code >= counts.length) counts = withRoom(counts, code + 1);
      counts[code]++;
    }
    this.counts = counts;
    this.counted = table.count;
  }
}

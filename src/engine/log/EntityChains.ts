import { withRoom } from '../arrays/withRoom.js';
import { type EventTable, isRemoved, NONE } from './EventTable.js';

/** Finds the events that name an entity of one domain: each event links to that entity's previous one. */
export class EntityChains {
  // Both hold an event's index plus 1, so that fresh memory means "none".
  private latest: Int32Array = new Int32Array(0);
  private previous: Int32Array = new Int32Array(0);
  private linked = 0;

  constructor(private readonly column: number) {}

  /** Newest first. Costs a step per event found, and per event appended since the last call. */
  eventsOf(table: EventTable, code: number): number[] {
    if (this.linked < table.count) this.link(table);
    const events: number[] = [];
    for (let next = this.latest[code] ?? 0; next !== 0; next = this.previous[next - 1]) {
      if (!isRemoved(table, next - 1)) events.push(next - 1);
    }
    return events;
  }

  private link(table: EventTable): void {
    const codes = table.codes[this.column];
    const previous = (this.previous = withRoom(this.previous, codes.length));
    let latest = this.latest;
    for (let event = this.linked; event < table.count; event++) {
      const code = codes[event];
      if (code === NONE) continue;
      if (code >= latest.length) latest = withRoom(latest, code + 1);
      previous[event] = latest[code];
      latest[code] = event + 1;
    }
    this.latest = latest;
    this.linked = table.count;
  }
}

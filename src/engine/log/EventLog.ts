import { sharedArray } from '../arrays/sharedArray.js';
import { withRoom } from '../arrays/withRoom.js';
import { DayCounts } from './DayCounts.js';
import { EntityChains } from './EntityChains.js';
import { EntityCounts } from './EntityCounts.js';
import { eventAt } from './eventAt.js';
import { type EventTable, NONE } from './EventTable.js';

export interface LoggedEvent {
  /** One per column. */
  codes: ArrayLike<number>;
  time: number;
  weight: number;
  typeId: number;
  rating: number;
}

/** A dataset's events in shared memory. It only appends and marks, so a snapshot is free and stays as it was. */
export class EventLog {
  private readonly table: EventTable;
  private readonly chains: EntityChains[] = [];
  private readonly eventCounts: EntityCounts[] = [];
  private readonly days = new DayCounts();

  constructor(capacity = 64) {
    this.table = {
      count: 0,
      codes: [],
      times: sharedArray(Float64Array, capacity),
      weights: sharedArray(Float64Array, capacity),
      typeIds: sharedArray(Int32Array, capacity),
      ratings: null,
      removedBy: sharedArray(Int32Array, capacity),
      removals: 0,
    };
  }

  /** Of the events that are not removed. */
  get size(): number {
    return this.table.count - this.table.removals;
  }

  snapshot(): EventTable {
    return { ...this.table, codes: [...this.table.codes] };
  }

  /** See {@link DayCounts.present}. */
  present(): number | null {
    return this.days.present();
  }

  addColumn(): number {
    const { codes, times, count } = this.table;
    this.chains.push(new EntityChains(codes.length));
    this.eventCounts.push(new EntityCounts(codes.length));
    return codes.push(sharedArray(Int32Array, times.length).fill(NONE, 0, count)) - 1;
  }

  append(event: LoggedEvent): number {
    const { table } = this;
    const index = table.count;
    if (index === table.times.length) this.grow();
    for (let column = 0; column < table.codes.length; column++)
      table.codes[column][index] = event.codes[column];
    table.times[index] = event.time;
    table.weights[index] = event.weight;
    if (event.typeId !== 0) table.typeIds[index] = event.typeId;
    if (!Number.isNaN(event.rating))
      table.ratings ??= sharedArray(Float64Array, table.times.length).fill(NaN);
    if (table.ratings) table.ratings[index] = event.rating;
    table.count++;
    this.days.add(event.time, 1);
    return index;
  }

  /** Removes one event equal to each of these, where there is one, and returns their indexes. */
  remove(events: readonly LoggedEvent[]): number[] {
    const wanted = new Map<string, number>();
    const chains = new Map<string, [column: number, code: number]>();
    for (const event of events) {
      const identity = this.identity(event);
      wanted.set(identity, (wanted.get(identity) ?? 0) + 1);
      const rarest = this.rarestEntity(event);
      chains.set(rarest.join(), rarest);
    }
    const times = new Set(events.map((event) => event.time));
    const removed: number[] = [];
    for (const [column, code] of chains.values()) {
      for (const index of this.eventsOf(column, code)) {
        if (!times.has(this.table.times[index])) continue;
        const identity = this.identity(eventAt(this.table, index));
        const copies = wanted.get(identity);
        if (!copies) continue;
        wanted.set(identity, copies - 1);
        this.table.removedBy[index] = ++this.table.removals;
        for (const counts of this.eventCounts) counts.remove(this.table, index);
        this.days.add(this.table.times[index], -1);
        removed.push(index);
      }
    }
    return removed;
  }

  /** The indexes of the events that name an entity, latest appended first. */
  eventsOf(column: number, code: number): number[] {
    return this.chains[column].eventsOf(this.table, code);
  }

  eventCountOf(column: number, code: number): number {
    return this.eventCounts[column].of(this.table, code);
  }

  private identity({ codes, time, weight, typeId, rating }: LoggedEvent): string {
    return [...Array.from(codes), time, weight, typeId, rating].join();
  }

  private rarestEntity({ codes }: LoggedEvent): [column: number, code: number] {
    return Array.from(codes, (code, column): [number, number] => [column, code])
      .filter(([, code]) => code !== NONE)
      .reduce((a, b) => (this.eventCountOf(...b) < this.eventCountOf(...a) ? b : a));
  }

  private grow(): void {
    const { table } = this;
    table.times = withRoom(table.times, table.count + 1);
    const capacity = table.times.length;
    table.codes = table.codes.map((codes) => withRoom(codes, capacity));
    table.weights = withRoom(table.weights, capacity);
    table.typeIds = withRoom(table.typeIds, capacity);
    table.ratings &&= withRoom(table.ratings, capacity);
    table.removedBy = withRoom(table.removedBy, capacity);
  }
}

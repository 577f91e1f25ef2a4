import { limits } from '../../../platform/limits.js';
import { checkName } from '../../checks/checkName.js';
import { checkKey } from '../../entities/checkKey.js';
import { checkRating } from '../../events/checkRating.js';
import { checkTime } from '../../events/checkTime.js';
import { checkWeight } from '../../events/checkWeight.js';
import { detached } from '../cells/detached.js';
import { readLabel } from '../cells/readLabel.js';
import type { Column } from '../reading/Columns.js';
import type { ReadCell } from '../reading/RowReader.js';
import { totals } from '../reading/totals.js';
import { refusal } from '../refusal.js';
import { empty, slots } from './CodedRows.js';
import { Dictionary } from './Dictionary.js';
import type { OpenLog } from './openLog.js';
import type { ColumnPlan } from './planColumns.js';
import { RepeatCounter } from './RepeatCounter.js';

type Parse<T> = (text: string) => T;

/** Checks a log's rows one by one, and keeps what they have in common. A bad row leaves no trace. */
export class RowCoder {
  readonly keys: Dictionary[];
  readonly types: Dictionary;
  /** By the item's code. */
  readonly labels = new Map<number, string>();
  readonly repeats = new RepeatCounter();
  /** Of the good rows, those that leave the cell of a role empty. */
  readonly emptyCounts = { user: 0, item: 0, time: 0, weight: 0 };
  readonly span = { first: Infinity, last: -Infinity };
  /** Good rows that have no time, or one over a day before the latest so far. */
  strayCount = 0;

  private readonly grown: Dictionary[] = [];
  private readonly plan: ColumnPlan;
  private readonly read: Record<'time' | 'weight' | 'rating' | 'type', Parse<number>> & { id: Parse<string> };
  private readonly userSlot: number;
  private readonly itemSlot: number;
  private readonly firstColumn: Column | undefined;

  constructor({ plan, times, formats }: OpenLog) {
    const { roles, domains } = (this.plan = plan);
    this.keys = domains.map(() => new Dictionary(checkKey, limits.valuesPerColumn, this.grown));
    this.types = new Dictionary(checkName, limits.eventTypes, this.grown);
    const slotOf = (role?: Column): number =>
      slots.firstDomain + domains.findIndex(({ column }) => column === role);
    [this.userSlot, this.itemSlot] = [slotOf(roles.user), slotOf(roles.item)];
    this.firstColumn = [...domains.map(({ column }) => column), roles.id].find(
      (column) => column?.index === 0,
    );
    const now = Date.now();
    const numbersIn = (column?: Column): Parse<number> => (column ? formats.numbersIn(column).read : Number);
    this.read = {
      time: checked(
        (text) => times!.read(text.trim()),
        (time) => checkTime(time, now),
      ),
      weight: checked(numbersIn(roles.weight), checkWeight),
      rating: checked(numbersIn(roles.rating), checkRating),
      id: checked((text) => text, checkKey),
      type: (text) => this.types.codeOf(text.trim().toLowerCase()),
    };
  }

  /** Writes a row's slots and codes at `start`, and returns its id. */
  code(cell: ReadCell, values: Float64Array, start: number): string | null {
    if (this.grown.length > 0) this.grown.length = 0;
    try {
      return this.write(cell, values, start);
    } catch (error) {
      for (const dictionary of this.grown) dictionary.dropLast();
      throw error;
    }
  }

  private write(cell: ReadCell, values: Float64Array, start: number): string | null {
    const { roles, domains } = this.plan;
    const { read, emptyCounts, span } = this;
    const time = cell(roles.time, read.time);
    const weight = cell(roles.weight, read.weight);
    values[start + slots.time] = time ?? empty;
    values[start + slots.weight] = weight ?? 1;
    values[start + slots.rating] = cell(roles.rating, read.rating) ?? empty;
    values[start + slots.type] = cell(roles.type, read.type) ?? empty;
    let named = false;
    for (let index = 0; index < domains.length; index++) {
      const code = cell(domains[index].column, this.keys[index].codeOf);
      values[start + slots.firstDomain + index] = code ?? empty;
      named ||= code !== null;
    }
    if (!named) throw refusal('The row leaves every domain empty.');
    const user = roles.user ? values[start + this.userSlot] : empty;
    const item = roles.item ? values[start + this.itemSlot] : empty;
    const [lacksUser, lacksItem] = [roles.user && user === empty, roles.item && item === empty];
    if ((lacksUser || lacksItem) && time === null) cell(this.firstColumn, refuseTotal);
    const label = cell(roles.label, readLabel);
    const id = cell(roles.id, read.id);

    if (label !== null && item !== empty && this.labels.get(item) !== label)
      this.labels.set(item, detached(label));
    if (user !== empty && item !== empty)
      this.repeats.add(user, item, Math.max(-1, values[start + slots.type]));
    if (lacksUser) emptyCounts.user++;
    if (lacksItem) emptyCounts.item++;
    if (weight === null && roles.weight) emptyCounts.weight++;
    if (time === null && roles.time) emptyCounts.time++;
    if (time === null || time < span.last - 86_400_000) this.strayCount++;
    if (time !== null && time < span.first) span.first = time;
    if (time !== null && time > span.last) span.last = time;
    return id;
  }
}

function refuseTotal(text: string): void {
  if (totals.name.test(text)) throw refusal(totals.cause);
}

function checked<T>(parse: Parse<T>, check: (value: T) => void): Parse<T> {
  return (text) => {
    const value = parse(text);
    check(value);
    return value;
  };
}

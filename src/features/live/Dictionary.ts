import { NONE } from '../../engine/log/EventTable.js';
import { attributeValues } from '../entities/attributeValues.js';
import type { Attributes } from '../entities/Entity.js';

export interface EntityDetails {
  label: string | null;
  attributes: Attributes | null;
  listed: boolean;
  hidden: boolean;
  mergedIntoId: number | null;
}

/** One domain's keys and the dense codes that stand for them. A code is never reused. */
export class Dictionary {
  readonly keys: string[] = [];
  /** Database ids, for a logged domain. */
  readonly ids: number[] = [];
  /** Only for entities that have any. */
  readonly details: (EntityDetails | undefined)[] = [];
  private readonly codes = new Map<string, number>();
  /** For the attributes that were asked about, how many entities have each value. */
  private readonly valueCounts = new Map<string, Map<string, number>>();

  constructor(keys: readonly string[] = []) {
    for (const key of keys) this.add(key);
  }

  get size(): number {
    return this.keys.length;
  }

  codeOf(key: string): number {
    return this.codes.get(key) ?? NONE;
  }

  findOrAdd(key: string): number {
    return this.codes.get(key) ?? this.add(key);
  }

  add(key: string, id = 0): number {
    const code = this.keys.push(key) - 1;
    this.ids.push(id);
    this.details.push(undefined);
    this.codes.set(key, code);
    return code;
  }

  erase(code: number): void {
    // The key may have come back already, as a new entity.
    if (this.codeOf(this.keys[code]) === code) this.codes.delete(this.keys[code]);
    this.keys[code] = '';
    this.describe(code, { label: null, attributes: null, listed: false, hidden: true, mergedIntoId: null });
  }

  describe(code: number, details: EntityDetails | undefined): void {
    for (const [attribute, counts] of this.valueCounts) {
      countValues(counts, this.details[code], attribute, -1);
      countValues(counts, details, attribute, 1);
    }
    this.details[code] = details;
  }

  hasValue(attribute: string, value: string): boolean {
    let counts = this.valueCounts.get(attribute);
    if (!counts) {
      this.valueCounts.set(attribute, (counts = new Map<string, number>()));
      for (const details of this.details) countValues(counts, details, attribute, 1);
    }
    return counts.has(value);
  }

  /** In code-unit order. */
  readonly compareKeys = (a: number, b: number): number =>
    a === b ? 0 : this.keys[a] < this.keys[b] ? -1 : 1;
}

function countValues(
  counts: Map<string, number>,
  details: EntityDetails | undefined,
  attribute: string,
  change: number,
): void {
  for (const value of attributeValues(details?.attributes, attribute)) {
    const count = (counts.get(value) ?? 0) + change;
    if (count > 0) counts.set(value, count);
    else counts.delete(value);
  }
}

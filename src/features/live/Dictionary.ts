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
  /** For the attributes that were asked about, the entities that have each value. */
  private readonly holders = new Map<string, Map<string, Set<number>>>();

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
    for (const [attribute, byValue] of this.holders) {
      for (const value of attributeValues(this.details[code]?.attributes, attribute)) {
        const codes = byValue.get(value);
        codes?.delete(code);
        if (codes?.size === 0) byValue.delete(value);
      }
      addHolder(byValue, code, details, attribute);
    }
    this.details[code] = details;
  }

  /** The first call for an attribute reads every entity. */
  codesWith(attribute: string, value: string): ReadonlySet<number> {
    let byValue = this.holders.get(attribute);
    if (!byValue) {
      this.holders.set(attribute, (byValue = new Map<string, Set<number>>()));
      for (let code = 0; code < this.size; code++) addHolder(byValue, code, this.details[code], attribute);
    }
    return byValue.get(value) ?? new Set();
  }

  /** In code-unit order. */
  readonly compareKeys = (a: number, b: number): number =>
    a === b ? 0 : this.keys[a] < this.keys[b] ? -1 : 1;
}

function addHolder(
  byValue: Map<string, Set<number>>,
  code: number,
  details: EntityDetails | undefined,
  attribute: string,
): void {
  for (const value of attributeValues(details?.attributes, attribute))
    byValue.set(value, (byValue.get(value) ?? new Set<number>()).add(code));
}

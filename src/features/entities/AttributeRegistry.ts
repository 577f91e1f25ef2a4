import type { Attribute } from '../datasets/Dataset.js';
import type { AttributeValue } from './Entity.js';

export interface AttributeRow extends Pick<Attribute, 'name' | 'kind'> {
  domainId: number;
}

/** Each kind can stand for those before it: a number reads as text, and a text as a list of one. */
const kinds: Attribute['kind'][] = ['NUMBER', 'TEXT', 'LIST'];

/** A dataset's attribute names as first spelled, and what a write adds to them. */
export class AttributeRegistry {
  /** Those that are new, or whose kind has widened. */
  readonly changed = new Set<AttributeRow>();
  private readonly rows = new Map<string, AttributeRow>();

  constructor(rows: readonly AttributeRow[]) {
    for (const row of rows) this.rows.set(`${row.domainId} ${row.name.toLowerCase()}`, { ...row });
  }

  /** Notes a use of an attribute, and returns its spelling. Removing an attribute does not register it. */
  register(domainId: number, name: string, value: AttributeValue | null): string {
    const slot = `${domainId} ${name.toLowerCase()}`;
    const known = this.rows.get(slot);
    if (value === null) return known?.name ?? name;
    const kind = Array.isArray(value) ? 'LIST' : typeof value === 'number' ? 'NUMBER' : 'TEXT';
    const row = known ?? { domainId, name, kind };
    if (!known || kinds.indexOf(kind) > kinds.indexOf(row.kind)) {
      row.kind = kind;
      this.rows.set(slot, row);
      this.changed.add(row);
    }
    return row.name;
  }
}

import { sharedArray } from '../arrays/sharedArray.js';
import { withRoom } from '../arrays/withRoom.js';
import { NONE } from '../log/EventTable.js';

export interface NodeTable {
  count: number;
  parents: Int32Array;
  codes: Int32Array;
  /** An open-addressed hash table of node + 1. */
  slots: Int32Array;
}

/**
 * Numbers the combinations of entities, as a trie: node f is the root of factor f, and each of the factor's domains
 * adds a level. So a query finds its nodes without trying every combination.
 */
export class NodeIndex {
  constructor(readonly table: NodeTable) {}

  static forFactors(count: number): NodeIndex {
    const roots = (): Int32Array => sharedArray(Int32Array, count).fill(NONE);
    return new NodeIndex({ count, parents: roots(), codes: roots(), slots: sharedArray(Int32Array, 256) });
  }

  /** NONE if no event ever had that combination. */
  find(parent: number, code: number): number {
    return this.table.slots[this.slotOf(parent, code)] - 1;
  }

  findOrAdd(parent: number, code: number): number {
    const { table } = this;
    const slot = this.slotOf(parent, code);
    if (table.slots[slot] !== 0) return table.slots[slot] - 1;
    const node = table.count++;
    table.parents = withRoom(table.parents, table.count);
    table.codes = withRoom(table.codes, table.count);
    table.parents[node] = parent;
    table.codes[node] = code;
    table.slots[slot] = node + 1;
    if (table.count * 2 > table.slots.length) this.rehash();
    return node;
  }

  factorOf(node: number): number {
    const { parents } = this.table;
    while (parents[node] !== NONE) node = parents[node];
    return node;
  }

  /** The node's entities, in the order of its factor's domains. */
  codesOf(node: number): number[] {
    const { parents, codes } = this.table;
    return parents[node] === NONE ? [] : [...this.codesOf(parents[node]), codes[node]];
  }

  private slotOf(parent: number, code: number): number {
    const { parents, codes, slots } = this.table;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(parent, 0x9e3779b1) + code, 0x85ebca6b);
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      if (codes[held - 1] === code && parents[held - 1] === parent) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private rehash(): void {
    const { table } = this;
    table.slots = sharedArray(Int32Array, table.slots.length * 2);
    for (let node = 0; node < table.count; node++) {
      if (table.parents[node] !== NONE)
        table.slots[this.slotOf(table.parents[node], table.codes[node])] = node + 1;
    }
  }
}

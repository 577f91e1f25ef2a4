import { createHash } from 'node:crypto';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import type { Dictionary } from '../live/Dictionary.js';

const DIGEST_BYTES = 8;
const ID_BYTES = 4;

/**
 * The targets served so far, by database id, with a digest that binds them to their query. It travels with the
 * caller, so any server can continue, and no write can make a target repeat.
 */
export class Cursor {
  private readonly ids = new Set<number>();

  /** `binding` gives everything about the request that must stay the same from page to page. */
  constructor(
    text: string | null,
    private readonly targets: Dictionary,
    private readonly binding: () => unknown,
  ) {
    if (text === null) return;
    const bytes = Buffer.from(text, 'base64url');
    const ids = bytes.subarray(DIGEST_BYTES);
    const isWhole = ids.length % ID_BYTES === 0 && ids.length / ID_BYTES < limits.pagingDepth;
    if (!isWhole || !this.digestOf(ids).equals(bytes.subarray(0, DIGEST_BYTES))) {
      const message =
        'This cursor is not from this query. Repeat the query unchanged, apart from "first" and "after".';
      throw new MeanderError('BAD_USER_INPUT', message, ['options', 'after']);
    }
    for (let offset = 0; offset < ids.length; offset += ID_BYTES) this.ids.add(ids.readInt32BE(offset));
  }

  get count(): number {
    return this.ids.size;
  }

  has(target: number): boolean {
    return this.ids.has(this.idOf(target));
  }

  /** Null at the greatest depth. */
  after(page: readonly number[]): string | null {
    const served = [...this.ids, ...page.map((target) => this.idOf(target))];
    if (served.length >= limits.pagingDepth) return null;
    const ids = Buffer.alloc(served.length * ID_BYTES);
    served.forEach((id, index) => ids.writeInt32BE(id, index * ID_BYTES));
    return Buffer.concat([this.digestOf(ids), ids]).toString('base64url');
  }

  /** A computed domain's entities are not in the database, so a hash of the key stands in. */
  private idOf(target: number): number {
    return (
      this.targets.ids[target] ||
      createHash('sha256').update(this.targets.keys[target]).digest().readInt32BE()
    );
  }

  private digestOf(ids: Buffer): Buffer {
    return createHash('sha256')
      .update(JSON.stringify(this.binding()))
      .update(ids)
      .digest()
      .subarray(0, DIGEST_BYTES);
  }
}

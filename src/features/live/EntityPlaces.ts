import { NONE } from '../../engine/log/EventTable.js';

const PAGE_BITS = 10;
const PAGE_MASK = 2 ** PAGE_BITS - 1;

/** Where each database id lives in memory. Datasets share one id sequence, so only the pages in use are kept. */
export class EntityPlaces {
  private readonly pages = new Map<number, Int32Array>();
  /** The column of the id that `codeOf` last found. Loading asks for each id of each event, so nothing is allocated. */
  column = NONE;

  set(id: number, column: number, code: number): void {
    let page = this.pages.get(id >>> PAGE_BITS);
    if (!page) this.pages.set(id >>> PAGE_BITS, (page = new Int32Array(2 << PAGE_BITS).fill(NONE)));
    page[2 * (id & PAGE_MASK)] = code;
    page[2 * (id & PAGE_MASK) + 1] = column;
  }

  codeOf(id: number): number {
    const page = this.pages.get(id >>> PAGE_BITS);
    if (!page) return NONE;
    this.column = page[2 * (id & PAGE_MASK) + 1];
    return page[2 * (id & PAGE_MASK)];
  }
}

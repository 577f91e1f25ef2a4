import { totalmem } from 'node:os';
import { readSettings } from '../platform/config/readSettings.js';

/** Something large that can be dropped, and made again when it is needed. */
export interface Tenant {
  readonly bytes: number;
  readonly lastUsed: number;
  evict(): void;
  /** Frees what it can do without, and stays. */
  shed(): void;
}

/** A tenant that was used this recently is never evicted for another, or two could take turns for ever. */
const IN_USE_MILLISECONDS = 5000;

/** The memory that graphs, and what is precomputed for them, may take together. */
export class MemoryBudget {
  tenants: () => Iterable<Tenant> = () => [];
  private reserved = 0;
  private lent = 0;

  /** Unless the operator says otherwise, half of the machine's memory, or of its container's. */
  constructor(
    readonly bytes: number = readSettings().graphMemoryBytes ??
      Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2,
  ) {}

  get used(): number {
    return [...this.tenants()].reduce((sum, tenant) => sum + tenant.bytes, this.reserved);
  }

  /**
   * Holds room while something is built, and returns the function that gives it back; or null if there is none.
   * With `evict`, shortcuts are shed and then idle tenants make way, the least recently used first.
   */
  reserve(bytes: number, evict: boolean): (() => void) | null {
    if (evict && bytes <= this.bytes) {
      for (const tenant of this.tenants()) if (this.used + bytes > this.bytes) tenant.shed();
    }
    let lacking = this.used + bytes - this.bytes;
    const idle = [...this.tenants()].filter(
      (tenant) => evict && Date.now() - tenant.lastUsed > IN_USE_MILLISECONDS,
    );
    if (lacking > idle.reduce((sum, tenant) => sum + tenant.bytes, 0)) return null;
    for (const tenant of idle.sort((a, b) => a.lastUsed - b.lastUsed)) {
      if (lacking <= 0) break;
      lacking -= tenant.bytes;
      tenant.evict();
    }
    this.reserved += bytes;
    return () => void (this.reserved -= bytes);
  }

  /** As `reserve`, for optional work: it takes only free room, and never stands in the way of a build that is needed. */
  lend(bytes: number): (() => void) | null {
    if (this.used + this.lent + bytes > this.bytes) return null;
    this.lent += bytes;
    return () => void (this.lent -= bytes);
  }
}

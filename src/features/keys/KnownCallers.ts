import { isOutage } from '../../platform/database/isOutage.js';
import type { Caller } from './Caller.js';

/** The callers that were valid when the database was last heard from, who are let in for a while without it. */
export class KnownCallers {
  private known = new Map<string, { caller: Caller; checkedAt: number }>();

  constructor(
    private readonly graceMilliseconds: number,
    /** Of some digests, those that are still valid. */
    private readonly findValid: (digests: string[]) => Promise<string[]>,
  ) {}

  /** What `lookUp` finds, or else, if the database is away, what it last found. */
  async find(digest: string, lookUp: () => Promise<Caller | null>): Promise<Caller | null> {
    const { known } = this;
    const checkedAt = performance.now();
    try {
      const caller = await lookUp();
      if (caller) known.set(digest, { caller, checkedAt });
      else known.delete(digest);
      return caller;
    } catch (error) {
      const caller = isOutage(error) && this.recall(digest);
      if (caller) return caller;
      throw error;
    }
  }

  recall(digest: string): Caller | null {
    const entry = this.known.get(digest);
    return entry && performance.now() - entry.checkedAt < this.graceMilliseconds ? entry.caller : null;
  }

  /** Call it every second, or an idle key that was revoked elsewhere would work again in an outage. */
  async recheck(): Promise<void> {
    const { known } = this;
    const [digests, checkedAt] = [[...known.keys()], performance.now()];
    if (digests.length === 0) return;
    const valid = new Set(await this.findValid(digests));
    for (const digest of digests) {
      const entry = known.get(digest);
      if (entry && valid.has(digest)) entry.checkedAt = checkedAt;
      else known.delete(digest);
    }
  }

  /** Look-ups under way end in the old map, so they cannot bring back what was just revoked. */
  forget(): void {
    this.known = new Map();
  }
}

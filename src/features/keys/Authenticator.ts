import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from './Caller.js';
import { callerOf } from './callerOf.js';
import { digestOf } from './digestOf.js';
import { keyStore } from './keyStore.js';
import { operator } from './operator.js';

/** A key in use is looked up again in the background at this age, so that its requests seldom wait. */
const refreshMilliseconds = 400;
/** No look-up is trusted for longer, which bounds how long a key outlives its revocation elsewhere. */
const trustMilliseconds = 900;

interface Entry {
  caller: Caller | null;
  /** When the look-up that found `caller` began. */
  checkedAt: number;
  lookUp: Promise<Caller | null> | null;
}

/** Tells who holds a secret, however it arrived. Only real keys stay in its memory. */
export class Authenticator {
  private entries = new Map<string, Entry>();
  private readonly operatorDigest: string | null;

  constructor(
    private readonly db: Database,
    adminKey: string | null | undefined,
  ) {
    this.operatorDigest = adminKey ? digestOf(adminKey) : null;
  }

  /** How many keys it remembers or is looking up. */
  get size(): number {
    return this.entries.size;
  }

  async authenticate(secret: string): Promise<Caller> {
    const digest = digestOf(secret);
    if (digest === this.operatorDigest) return operator;
    const caller = await this.find(digest);
    if (!caller) throw new MeanderError('UNAUTHENTICATED', 'The key is wrong or has been revoked.');
    if (caller.expiresAt && caller.expiresAt.getTime() <= Date.now()) {
      throw new MeanderError('UNAUTHENTICATED', `The key expired at ${caller.expiresAt.toISOString()}.`);
    }
    return caller;
  }

  /** Makes a revocation hold at once. Look-ups under way end in the old map, which no later request reads. */
  forget(): void {
    this.entries = new Map();
  }

  private find(digest: string): Caller | null | Promise<Caller | null> {
    let entry = this.entries.get(digest);
    if (!entry) this.entries.set(digest, (entry = { caller: null, checkedAt: -Infinity, lookUp: null }));
    const age = performance.now() - entry.checkedAt;
    if (age < refreshMilliseconds) return entry.caller;
    if (!entry.lookUp) {
      entry.lookUp = this.lookUp(digest, entry);
      // A failure is reported by the requests that wait for it, which begin once the entry is too old.
      entry.lookUp.catch(() => {});
    }
    return age < trustMilliseconds ? entry.caller : entry.lookUp;
  }

  private async lookUp(digest: string, entry: Entry): Promise<Caller | null> {
    const { entries } = this;
    const startedAt = performance.now();
    try {
      const key = await keyStore.findUnrevoked(this.db, digest);
      entry.caller = key && callerOf(key);
      entry.checkedAt = startedAt;
      return entry.caller;
    } finally {
      entry.lookUp = null;
      if (!entry.caller) entries.delete(digest);
    }
  }
}

import type { Database } from '../../platform/database/Database.js';
import { isOutage } from '../../platform/database/isOutage.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from './Caller.js';
import { callerOf } from './callerOf.js';
import { digestOf } from './digestOf.js';
import { keyStore } from './keyStore.js';
import { KnownCallers } from './KnownCallers.js';
import { operator } from './operator.js';

/** A key in use is looked up again in the background at this age, so that its requests seldom wait. */
const refreshMilliseconds = 400;
/** No look-up is trusted for longer while the database answers, which bounds how long a key outlives its revocation elsewhere. */
const trustMilliseconds = 900;

interface Entry {
  caller: Caller | null;
  /** When the look-up that found `caller` began. */
  checkedAt: number;
  lookUp: Promise<Caller | null> | null;
  /** The last look-up found the database away, so requests do not wait for the next. */
  isCutOff?: boolean;
}

/** Tells who holds a secret, however it arrived. Only real keys stay in its memory. */
export class Authenticator {
  private entries = new Map<string, Entry>();
  private readonly operatorDigest: string | null;
  private readonly known: KnownCallers;

  constructor(
    private readonly db: Database,
    adminKey: string | null | undefined,
    graceMilliseconds = 0,
  ) {
    this.known = new KnownCallers(graceMilliseconds, (digests) => keyStore.unrevokedAmong(db, digests));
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
    this.known.forget();
  }

  /** See {@link KnownCallers.recheck}. */
  recheck(): Promise<void> {
    return this.known.recheck();
  }

  private find(digest: string): Caller | null | Promise<Caller | null> {
    let entry = this.entries.get(digest);
    if (!entry) this.entries.set(digest, (entry = { caller: null, checkedAt: -Infinity, lookUp: null }));
    const age = performance.now() - entry.checkedAt;
    if (age < refreshMilliseconds) return entry.caller;
    if (!entry.lookUp) {
      entry.lookUp = this.known.find(digest, () => this.lookUp(digest, entry));
      // A failure is reported by the requests that wait for it, which begin once the entry is too old.
      entry.lookUp.catch(() => {});
    }
    if (age < trustMilliseconds) return entry.caller;
    return (entry.isCutOff && this.known.recall(digest)) || entry.lookUp;
  }

  private async lookUp(digest: string, entry: Entry): Promise<Caller | null> {
    const { entries } = this;
    const startedAt = performance.now();
    try {
      const key = await keyStore.findUnrevoked(this.db, digest);
      entry.caller = key && callerOf(key);
      [entry.checkedAt, entry.isCutOff] = [startedAt, false];
      return entry.caller;
    } catch (error) {
      entry.isCutOff = isOutage(error);
      throw error;
    } finally {
      entry.lookUp = null;
      if (!entry.caller) entries.delete(digest);
    }
  }
}

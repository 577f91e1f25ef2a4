import type { Logger } from 'pino';
import type { Compute } from '../../compute/Compute.js';
import { coalesce } from '../../platform/coalesce.js';
import type { Database } from '../../platform/database/Database.js';
import { catchUp } from './catchUp.js';
import type { Replica } from './Replica.js';
import { loadReplica } from './store/loadReplica.js';

/** A log this small loads within a second, so queries wait for it rather than answer from the old one. */
const QUICK_LOAD_EVENTS = 1_000_000;
/** The wait after a failed load doubles, from the first to the longest. */
const RETRY_MILLISECONDS = { first: 1000, longest: 5 * 60_000 };

export interface FollowerSetting {
  db: Database;
  compute: Compute;
  log: Logger;
  /** How long a replica answers after it was last known to be current. */
  graceMilliseconds: number;
  /** Builds on `next` what `previous` serves with. If queries wait for it, only what is quick. It rejects if that fails. */
  prepare: (next: Replica, previous: Replica, isAwaited: boolean) => Promise<void>;
}

/** Keeps one dataset's replica current, and swaps in a fresh one, graphs built, after an import. */
export class Follower {
  isDeleted = false;
  lastUsed = Date.now();
  /** Resolves once every write committed before the call shapes the next answer, imports aside. */
  readonly refresh = coalesce(() => this.follow());

  private serving: Replica | null = null;
  /** Loaded, and following the log too, while its graphs are built. */
  private next: Replica | null = null;
  private loading: Promise<void> | null = null;
  private checkedAt = performance.now();
  private failures = 0;
  private retryAt = 0;

  constructor(
    readonly dataset: { id: number; name: string },
    private readonly setting: FollowerSetting,
  ) {}

  /** The replica that serves, if one is loaded. */
  get loaded(): Replica | null {
    return this.mustWait ? null : this.serving;
  }

  /** With the one that is about to replace it. */
  get replicas(): Replica[] {
    return [...new Set([this.next, this.serving])].filter((replica) => replica !== null);
  }

  /** Since it was last known to have every change. */
  get lagMilliseconds(): number {
    return this.serving ? performance.now() - this.checkedAt : 0;
  }

  async replica(): Promise<Replica | null> {
    this.lastUsed = Date.now();
    if (this.lagMilliseconds > this.setting.graceMilliseconds) await this.refresh();
    while (!this.loaded && !this.isDeleted) await this.load();
    return this.isDeleted ? null : this.serving;
  }

  /** Whether queries wait for the next replica. After a failure they take the old one. */
  private get mustWait(): boolean {
    const { serving } = this;
    if (!serving?.outgrownAt || this.failures > 0) return false;
    return serving.outgrownAt.eventCount <= QUICK_LOAD_EVENTS || serving.events.size === 0;
  }

  private async follow(): Promise<void> {
    const startedAt = performance.now();
    for (const replica of this.replicas) {
      const standing = await catchUp(this.setting.db, replica);
      if (standing === 'following') continue;
      if (standing === 'deleted') this.isDeleted = true;
      if (this.next === replica) this.next = null;
      if (this.serving === replica) this.serving = null;
    }
    this.checkedAt = startedAt;
    // Its failure is logged, or else reported to the queries that wait for it.
    if (this.serving?.outgrownAt && startedAt >= this.retryAt) this.load().catch(() => {});
  }

  private load(): Promise<void> {
    return (this.loading ??= this.loadNext()
      .catch((error: unknown) => {
        if (!this.serving) throw error;
        const { first, longest } = RETRY_MILLISECONDS;
        this.retryAt = performance.now() + Math.min(first * 2 ** this.failures++, longest);
        this.setting.log.error({ err: error }, 'Loading a dataset failed. Its last copy serves on.');
      })
      .finally(() => (this.loading = this.next = null)));
  }

  private async loadNext(): Promise<void> {
    const { db, compute, log, prepare } = this.setting;
    const next = await loadReplica(db, this.dataset, compute, log);
    this.next = next;
    if (this.serving) await prepare(next, this.serving, this.mustWait);
    await this.refresh();
    if (this.next === next) [this.serving, this.failures, this.retryAt] = [next, 0, 0];
  }
}

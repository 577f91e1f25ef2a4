import type { Logger } from 'pino';
import type { Compute } from '../../compute/Compute.js';
import { coalesce } from '../../platform/coalesce.js';
import type { Database } from '../../platform/database/Database.js';
import { catchUp } from './catchUp.js';
import type { Replica } from './Replica.js';
import { loadReplica } from './store/loadReplica.js';

/** A log this small loads within a second, so queries wait for it rather than answer from the old one. */
const QUICK_LOAD_EVENTS = 1_000_000;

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
  /** The replicas that lack an import, or the like. */
  private readonly outdated = new WeakSet<Replica>();

  constructor(
    readonly dataset: { id: number; name: string },
    private readonly db: Database,
    private readonly compute: Compute,
    private readonly log: Logger,
  ) {}

  /** The replica that serves, if one is loaded. */
  get loaded(): Replica | null {
    return this.serving;
  }

  /** With the one that is about to replace it. */
  get replicas(): Replica[] {
    return [...new Set([this.next, this.serving])].filter((replica) => replica !== null);
  }

  async replica(): Promise<Replica | null> {
    this.lastUsed = Date.now();
    while (!this.serving && !this.isDeleted) await this.load();
    return this.isDeleted ? null : this.serving;
  }

  private async follow(): Promise<void> {
    for (const replica of this.replicas) {
      const standing = await catchUp(this.db, replica);
      if (standing.state === 'current') continue;
      if (standing.state === 'deleted') this.isDeleted = true;
      this.outdated.add(replica);
      const mayServe =
        standing.state === 'outdated' && standing.eventCount > QUICK_LOAD_EVENTS && replica.events.size > 0;
      if (mayServe) continue;
      if (this.next === replica) this.next = null;
      if (this.serving === replica) this.serving = null;
    }
    if (!this.serving || !this.outdated.has(this.serving) || this.loading) return;
    this.load().catch((error: unknown) =>
      this.log.error({ err: error }, 'Loading a dataset failed. Its last copy serves on.'),
    );
  }

  private load(): Promise<void> {
    return (this.loading ??= this.loadNext().finally(() => (this.loading = this.next = null)));
  }

  private async loadNext(): Promise<void> {
    const next = await loadReplica(this.db, this.dataset, this.compute, this.log);
    this.next = next;
    for (const { recipe, built } of [...(this.serving?.graphs.values() ?? [])]) {
      // A graph that cannot be built beside the old ones is left to its next query.
      if (built)
        await next
          .graphFor(recipe)
          .latest()
          .catch(() => {});
    }
    await this.refresh();
    if (this.next === next) this.serving = next;
  }
}

import { MeanderError } from '../../platform/errors/MeanderError.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { listDatasets } from '../datasets/store/listDatasets.js';
import { Follower, type FollowerSetting } from './Follower.js';
import type { Replica } from './Replica.js';
import { changeStore } from './store/changeStore.js';

const POLL_MILLISECONDS = 400;
const TIDY_MILLISECONDS = 60_000;
const GRAPH_IDLE_MILLISECONDS = 60 * 60_000;
const DATASET_IDLE_MILLISECONDS = 24 * 60 * 60_000;

/** The datasets that this process holds in memory. Each loads on first use, and then follows its log. */
export class LiveDatasets {
  private readonly followers = new Map<string, Follower>();
  private readonly timers: NodeJS.Timeout[] = [];
  /** The datasets whose logs cannot be followed just now, so that each outage is logged once. */
  private readonly troubled = new WeakSet<Follower>();

  /** With `held`, it loads only the datasets of those names. */
  constructor(
    private readonly setting: FollowerSetting,
    private readonly held?: readonly string[],
  ) {
    setting.compute.memory.tenants = () => this.replicas.flatMap((replica) => [...replica.graphs.values()]);
  }

  get replicas(): Replica[] {
    return [...this.followers.values()].flatMap((follower) => follower.replicas);
  }

  /** The longest that a loaded dataset has gone without being compared with the log. */
  get lagSeconds(): number {
    return Math.max(0, ...[...this.followers.values()].map((follower) => follower.lagMilliseconds)) / 1000;
  }

  /** False once the database has been away for so long that loaded datasets no longer answer. */
  get isFresh(): boolean {
    return this.lagSeconds * 1000 <= this.setting.graceMilliseconds;
  }

  /** Starts to follow other processes' writes. It polls; a notification only makes it look sooner. */
  async start(): Promise<void> {
    const { db, log } = this.setting;
    const warn = (error: unknown): void => log.warn({ err: error }, 'Cannot prune the log of changes.');
    this.timers.push(
      setInterval(() => void this.refresh(), POLL_MILLISECONDS),
      setInterval(() => this.evictIdle(Date.now()), TIDY_MILLISECONDS),
      setInterval(() => void changeStore.prune(db).catch(warn), TIDY_MILLISECONDS),
    );
    await changeStore.listen(db, (datasetId) => {
      for (const follower of this.followers.values())
        if (follower.dataset.id === datasetId) void this.catchUp(follower);
    });
  }

  stop(): void {
    for (const timer of this.timers) clearInterval(timer);
  }

  async replicaOf(name: string): Promise<Replica> {
    const follower = this.followers.get(name) ?? (await this.follow(name));
    const replica = await follower.replica().catch((error: unknown) => {
      if (error instanceof MeanderError && error.code === 'NOT_FOUND') return null;
      throw error;
    });
    if (replica) return replica;
    // It was deleted, and another may have taken its name.
    if (this.followers.get(name) === follower) this.followers.delete(name);
    return this.replicaOf(name);
  }

  /** A dataset's replica, if it is loaded. */
  loadedReplicaOf(name: string): Replica | null {
    return this.followers.get(name)?.loaded ?? null;
  }

  /** Loads it only if `load` says so. */
  async replicaWithId(id: number, load: boolean): Promise<Replica | null> {
    const follower = [...this.followers.values()].find(({ dataset }) => dataset.id === id);
    if (!load) return follower?.loaded ?? null;
    const dataset = follower?.dataset ?? (await listDatasets(this.setting.db)).find((each) => each.id === id);
    return dataset ? this.replicaOf(dataset.name) : null;
  }

  /**
   * Resolves once every write to a dataset, or to any, that was committed before the call shapes the next answer. It
   * never rejects, since those writes stand even if the database has gone since. The next poll then tries again.
   */
  async refresh(name?: string): Promise<void> {
    const followers = [...this.followers.values()].filter(
      ({ dataset }) => name === undefined || dataset.name === name,
    );
    await Promise.all(followers.map((follower) => this.catchUp(follower)));
    for (const [name, follower] of this.followers) if (follower.isDeleted) this.followers.delete(name);
  }

  evictIdle(now: number): void {
    for (const [name, follower] of this.followers) {
      if (follower.lastUsed <= now - DATASET_IDLE_MILLISECONDS) this.followers.delete(name);
      else follower.loaded?.dropGraphsIdleSince(now - GRAPH_IDLE_MILLISECONDS);
    }
  }

  private async catchUp(follower: Follower): Promise<void> {
    const [{ log }, dataset] = [this.setting, follower.dataset.name];
    try {
      await follower.refresh();
      if (this.troubled.delete(follower)) log.info({ dataset }, 'Following the log again.');
    } catch (error) {
      if (!this.troubled.has(follower)) log.warn({ err: error, dataset }, 'Cannot follow the log.');
      this.troubled.add(follower);
    }
  }

  private async follow(name: string): Promise<Follower> {
    const { id } = await requireDataset(this.setting.db, name);
    if (this.held && !this.held.includes(name)) {
      const message = `This server does not hold the dataset "${name}". Ask one whose MEANDER_DATASETS names it.`;
      throw new MeanderError('NOT_FOUND', message, ['dataset']);
    }
    if (!this.followers.has(name)) this.followers.set(name, new Follower({ id, name }, this.setting));
    return this.followers.get(name)!;
  }
}

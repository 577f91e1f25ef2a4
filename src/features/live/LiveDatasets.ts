import type { Logger } from 'pino';
import type { Compute } from '../../compute/Compute.js';
import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { listDatasets } from '../datasets/store/listDatasets.js';
import { Follower } from './Follower.js';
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

  constructor(
    private readonly db: Database,
    private readonly compute: Compute,
    private readonly log: Logger,
  ) {
    compute.memory.tenants = () => this.replicas.flatMap((replica) => [...replica.graphs.values()]);
  }

  get replicas(): Replica[] {
    return [...this.followers.values()].flatMap((follower) => follower.replicas);
  }

  /** Starts to follow other processes' writes. It polls; a notification only makes it look sooner. */
  async start(): Promise<void> {
    const warn = (error: unknown): void => this.log.warn({ err: error }, 'Cannot follow the log.');
    this.timers.push(
      setInterval(() => void this.refresh().catch(warn), POLL_MILLISECONDS),
      setInterval(() => this.evictIdle(Date.now()), TIDY_MILLISECONDS),
      setInterval(() => void changeStore.prune(this.db).catch(warn), TIDY_MILLISECONDS),
    );
    await changeStore.listen(this.db, (datasetId) => {
      for (const follower of this.followers.values())
        if (follower.dataset.id === datasetId) follower.refresh().catch(warn);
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
    const dataset = follower?.dataset ?? (await listDatasets(this.db)).find((each) => each.id === id);
    return dataset ? this.replicaOf(dataset.name) : null;
  }

  /** Resolves once every write to a dataset, or to any, that was committed before the call shapes the next answer. */
  async refresh(name?: string): Promise<void> {
    const followers = [...this.followers.values()].filter(
      ({ dataset }) => name === undefined || dataset.name === name,
    );
    await Promise.all(followers.map((follower) => follower.refresh()));
    for (const [name, follower] of this.followers) if (follower.isDeleted) this.followers.delete(name);
  }

  evictIdle(now: number): void {
    for (const [name, follower] of this.followers) {
      if (follower.lastUsed <= now - DATASET_IDLE_MILLISECONDS) this.followers.delete(name);
      else follower.loaded?.dropGraphsIdleSince(now - GRAPH_IDLE_MILLISECONDS);
    }
  }

  private async follow(name: string): Promise<Follower> {
    const { id } = await requireDataset(this.db, name);
    if (!this.followers.has(name))
      this.followers.set(name, new Follower({ id, name }, this.db, this.compute, this.log));
    return this.followers.get(name)!;
  }
}

import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MeanderError } from '../platform/errors/MeanderError.js';
import type { Tasks } from './tasks.js';
import runTask, { type TaskCall } from './worker.js';

/** Work on fewer edges than this takes about as long as handing it to a thread. */
const INLINE_EDGES = 50_000;
const QUEUE_PER_THREAD = 500;

type Call<Name extends keyof Tasks> = [name: Name, ...args: Parameters<Tasks[Name]>];
type Outcome<Name extends keyof Tasks> = Promise<ReturnType<Tasks[Name]>>;

/** Runs the engine's heavy functions off the event loop. `cost` is roughly the edges or events that a call visits. */
export class Compute {
  private queries?: Piscina;
  private builds?: Piscina;

  /** With no threads everything runs in place, for a caller that has a thread or process of its own. */
  constructor(readonly threads: number = availableParallelism()) {}

  /** For work that a request waits for. Past a bounded queue it is refused. */
  async query<Name extends keyof Tasks>(cost: number, ...[name, ...args]: Call<Name>): Outcome<Name> {
    if (this.runsInPlace(cost)) return runTask({ name, args }) as ReturnType<Tasks[Name]>;
    this.queries ??= this.startPool(this.threads, 60_000);
    if (this.queries.queueSize >= QUEUE_PER_THREAD * this.threads) {
      throw new MeanderError('OVERLOADED', 'Too many queries are waiting. Try again shortly.');
    }
    return this.queries.run({ name, args } satisfies TaskCall) as Outcome<Name>;
  }

  /** For long work, on threads of its own so that queries never queue behind it. They end soon, freeing its memory. */
  async build<Name extends keyof Tasks>(cost: number, ...[name, ...args]: Call<Name>): Outcome<Name> {
    if (this.runsInPlace(cost)) return runTask({ name, args }) as ReturnType<Tasks[Name]>;
    this.builds ??= this.startPool(Math.max(2, Math.ceil(this.threads / 2)), 2000);
    return this.builds.run({ name, args } satisfies TaskCall) as Outcome<Name>;
  }

  async close(): Promise<void> {
    await Promise.all([this.queries?.destroy(), this.builds?.destroy()]);
  }

  private runsInPlace(cost: number): boolean {
    return this.threads === 0 || cost < INLINE_EDGES;
  }

  private startPool(maxThreads: number, idleTimeout: number): Piscina {
    const filename = new URL('./worker.js', import.meta.url).href;
    return new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout, recordTiming: false });
  }
}

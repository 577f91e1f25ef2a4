import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { weigh } from '../engine/arrays/sharedArray.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { MemoryBudget } from './MemoryBudget.js';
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
  private spare?: Piscina;
  private spareTurn: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** With no threads everything runs in place, for a caller that has a thread or process of its own. */
  constructor(
    readonly threads: number = availableParallelism(),
    readonly memory: MemoryBudget = new MemoryBudget(),
  ) {}

  get isClosed(): boolean {
    return this.closed;
  }

  /** The calls that wait for a thread. */
  get queueDepth(): number {
    return (this.queries?.queueSize ?? 0) + (this.builds?.queueSize ?? 0);
  }

  /** For work that a request waits for. Past a bounded queue it is refused. */
  async query<Name extends keyof Tasks>(cost: number, ...[name, ...args]: Call<Name>): Outcome<Name> {
    if (this.runsInPlace(cost)) return runTask({ name, args }) as ReturnType<Tasks[Name]>;
    this.queries ??= startPool({
      maxThreads: this.threads,
      idleTimeout: 60_000,
      concurrentTasksPerWorker: 2,
    });
    if (this.queries.queueSize >= QUEUE_PER_THREAD * this.threads) {
      throw new MeanderError('OVERLOADED', 'Too many queries are waiting. Try again shortly.');
    }
    return this.queries.run({ name, args } satisfies TaskCall) as Outcome<Name>;
  }

  /** For long work, on threads of its own so that queries never queue behind it. They end soon, freeing its memory. */
  async build<Name extends keyof Tasks>(cost: number, ...[name, ...args]: Call<Name>): Outcome<Name> {
    if (this.runsInPlace(cost)) return runTask({ name, args }) as ReturnType<Tasks[Name]>;
    this.builds ??= startPool({ maxThreads: Math.max(2, Math.ceil(this.threads / 2)), idleTimeout: 1000 });
    return weighAll(await this.builds.run({ name, args } satisfies TaskCall)) as ReturnType<Tasks[Name]>;
  }

  /**
   * For work that nobody waits for: one piece at a time, at low priority. `work` starts when its turn comes, so it can
   * take the latest data or find that it is no longer wanted.
   */
  inSpareTime(
    work: (run: <Name extends keyof Tasks>(...call: Call<Name>) => Outcome<Name>) => Promise<void>,
  ): Promise<void> {
    const done = this.spareTurn.then(async () => {
      if (this.closed) return;
      await work(async (name, ...args) => {
        this.spare ??= startPool({ maxThreads: 1, idleTimeout: 1000, niceIncrement: 5 });
        return weighAll(await this.spare.run({ name, args } satisfies TaskCall)) as never;
      });
    });
    this.spareTurn = done.catch(() => {});
    return done;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.queries?.destroy(), this.builds?.destroy(), this.spare?.destroy()]);
  }

  private runsInPlace(cost: number): boolean {
    return this.threads === 0 || cost < INLINE_EDGES;
  }
}

function startPool(options: ConstructorParameters<typeof Piscina>[0]): Piscina {
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: 0, recordTiming: false, ...options });
  // An idle thread that dies is replaced and fails no call, but unheard its error would end the process.
  pool.on('error', () => {});
  return pool;
}

/** Shared arrays that another thread made are this thread's to collect too. */
function weighAll(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) {
    if (value.buffer instanceof SharedArrayBuffer) weigh(value.buffer);
  } else if (typeof value === 'object' && value !== null) Object.values(value).forEach(weighAll);
  return value;
}

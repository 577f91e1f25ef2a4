import type { Logger } from 'pino';
import { coalesce } from '../../platform/coalesce.js';
import type { Database } from '../../platform/database/Database.js';
import { messageOf } from '../../platform/errors/messageOf.js';
import { fileStore } from '../files/fileStore.js';
import type { Attempt, Progress } from './Job.js';
import { runInProcess } from './runInProcess.js';
import { scratchFolders } from './scratchFolders.js';
import { attemptStore } from './store/attemptStore.js';
import type { JobQueue } from './store/JobQueue.js';
import { jobStore } from './store/jobStore.js';

const beatMilliseconds = 400;
const pollMilliseconds = 1000;
const pruneMilliseconds = 60_000;

/** Runs queued jobs, up to `slots` at once. Even with no slot it rescues dead workers' jobs, and prunes. */
export class JobWorker {
  private readonly running = new Map<AbortController, Promise<void>>();
  private readonly timers: NodeJS.Timeout[] = [];
  private isStopping = false;
  private lastTrouble = '';

  private readonly poll = coalesce(() => this.guarded(() => this.fillSlots()));
  private readonly prune = coalesce(() =>
    this.guarded(async () => {
      if (this.isStopping) return;
      await scratchFolders.removeAbandoned();
      await jobStore.prune(this.db);
      await fileStore.pruneUploads(this.db);
    }),
  );

  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly log: Logger,
    private readonly slots: number,
    /** With these, it takes only their jobs. */
    private readonly datasets?: readonly string[],
  ) {}

  start(): void {
    this.queue.on('added', () => void this.poll());
    this.timers.push(
      setInterval(() => void this.poll(), pollMilliseconds),
      setInterval(() => void this.prune(), pruneMilliseconds),
    );
    void this.prune();
  }

  /** Stops the running jobs, and puts them back for another worker. */
  async stop(): Promise<void> {
    this.isStopping = true;
    for (const timer of this.timers) clearInterval(timer);
    await Promise.all([this.poll(), this.prune()]);
    for (const stopper of this.running.keys()) stopper.abort();
    await Promise.all(this.running.values());
  }

  private async fillSlots(): Promise<void> {
    if (this.isStopping) return;
    for (const attempt of await attemptStore.silent(this.db)) await this.queue.release(attempt, true);
    while (this.running.size < this.slots && !this.isStopping) {
      const attempt = await this.queue.take(this.datasets);
      if (!attempt) return;
      const stopper = new AbortController();
      const run = this.run(attempt, stopper)
        // Its heartbeat has stopped, so it will be tried again.
        .catch((error: unknown) => this.log.error({ err: error, job: attempt.id }, 'Running a job failed.'))
        .finally(() => {
          this.running.delete(stopper);
          void this.poll();
        });
      this.running.set(stopper, run);
    }
  }

  private async run(attempt: Attempt, stopper: AbortController): Promise<void> {
    let progress: Progress = { progress: null, message: null };
    // It goes on while the worker stops, or another would take over a job that is still committing.
    const beat = coalesce(() =>
      this.guarded(async () => {
        if (!(await attemptStore.beat(this.db, attempt, progress))) stopper.abort();
      }),
    );
    const timer = setInterval(() => void beat(), beatMilliseconds);
    try {
      const outcome = await runInProcess(this.db, attempt, stopper.signal, (latest) => (progress = latest));
      if (outcome.state === 'SUCCEEDED' || outcome.state === 'FAILED')
        await attemptStore.finish(this.db, attempt, outcome);
      else await this.queue.release(attempt, outcome.state === 'LOST');
    } finally {
      clearInterval(timer);
    }
  }

  /** For work that is soon repeated. A failure that persists is logged once. */
  private async guarded(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      if (messageOf(error) !== this.lastTrouble) this.log.warn({ err: error }, 'Cannot tend the job queue.');
      this.lastTrouble = messageOf(error);
    });
  }
}

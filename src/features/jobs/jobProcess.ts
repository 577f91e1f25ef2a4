// The program that `runInProcess` starts. It listens before it loads anything more, so that it misses no message.
import { rmSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import type { Progress } from './Job.js';
import type { Assignment } from './runInProcess.js';

const reportMilliseconds = 200;
const stopper = new AbortController();
let last = { at: -Infinity, message: '' };

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
// A terminal or a service manager signals the whole group. The parent then stops the job, and queues it again.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

process.on('message', (message: Assignment | 'stop') => {
  if (message === 'stop') stopper.abort();
  else void run(message);
});

async function run(assignment: Assignment): Promise<void> {
  // The parent has died, and another worker will take the job.
  process.on('disconnect', () => {
    rmSync(assignment.folder, { recursive: true, force: true });
    process.exit(1);
  });
  const { performJob } = await import('./performJob.js');
  const outcome = await performJob(assignment, stopper.signal, report);
  process.send!(outcome, () => process.exit());
}

function report(fraction: number | null, message: string): void {
  if (message === last.message && performance.now() - last.at < reportMilliseconds) return;
  last = { at: performance.now(), message };
  const progress = Number.isFinite(fraction) ? Math.min(Math.max(fraction!, 0), 1) : null;
  process.send!({ progress, message } satisfies Progress, () => {});
}

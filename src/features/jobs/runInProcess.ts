import { fork } from 'node:child_process';
import type { Database } from '../../platform/database/Database.js';
import type { JobOrder, Outcome, Progress } from './Job.js';
import { type JobKind, jobKinds } from './jobKinds.js';
import { scratchFolders } from './scratchFolders.js';

export interface Assignment {
  order: JobOrder;
  url: string;
  folder: string;
}

/** Runs a job in a process of its own, so that neither its work, its memory nor its crash touches this one. */
export function runInProcess(
  { url }: Database,
  order: JobOrder,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Outcome> {
  const { graceSeconds = 2 } = (jobKinds as Partial<Record<string, JobKind>>)[order.kind] ?? {};
  return scratchFolders.use(
    (folder) =>
      new Promise((resolve, reject) => {
        const child = fork(new URL('./jobProcess.js', import.meta.url), {
          stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
        });
        let outcome: Outcome | undefined;
        let deadline: NodeJS.Timeout | undefined;
        // A process that has died cannot be sent to, which its `close` reports.
        const send = (message: Assignment | 'stop'): boolean => child.send(message, () => {});
        const stop = (): void => {
          send('stop');
          deadline = setTimeout(() => child.kill('SIGKILL'), graceSeconds * 1000);
        };

        child.on('error', reject);
        child.on('message', (message: Outcome | Progress) => {
          if ('state' in message) outcome = message;
          else onProgress?.(message);
        });
        child.on('close', () => {
          clearTimeout(deadline);
          signal.removeEventListener('abort', stop);
          resolve(outcome ?? { state: signal.aborted ? 'STOPPED' : 'LOST' });
        });
        send({ order, url, folder });
        if (signal.aborted) stop();
        else signal.addEventListener('abort', stop);
      }),
  );
}

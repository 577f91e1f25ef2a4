import { JobWorker } from '../features/jobs/JobWorker.js';
import { JobQueue } from '../features/jobs/store/JobQueue.js';
import { readSettings } from '../platform/config/readSettings.js';
import { createLogger } from '../platform/createLogger.js';
import { untilSignalled } from './untilSignalled.js';
import { withDatabase } from './withDatabase.js';

/** Runs jobs until SIGINT or SIGTERM. */
export function worker(slots: number): Promise<void> {
  return withDatabase(async (db) => {
    const signalled = untilSignalled();
    db.watch();
    const queue = new JobQueue(db);
    await queue.open();
    const worker = new JobWorker(db, queue, createLogger(), slots, readSettings().datasets);
    worker.start();
    console.log('Meander is waiting for jobs.');
    await signalled;
    await worker.stop();
  });
}

import { createReadStream } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createLogger } from '../../platform/createLogger.js';
import type { Actor } from '../../platform/database/Actor.js';
import { connectDatabase } from '../../platform/database/connectDatabase.js';
import type { Database } from '../../platform/database/Database.js';
import { isOutage } from '../../platform/database/isOutage.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { fileStore } from '../files/fileStore.js';
import { requireUpload } from '../files/requireUpload.js';
import type { Job, Outcome } from './Job.js';
import type { JobContext } from './JobContext.js';
import { jobKinds } from './jobKinds.js';
import type { Assignment } from './runInProcess.js';
import { jobStore } from './store/jobStore.js';

/** Calls a job's function. Only a `MeanderError` is shown as its failure; any other goes to the log. */
export async function performJob(
  assignment: Assignment,
  signal: AbortSignal,
  progress: JobContext['progress'],
): Promise<Outcome> {
  const { order, url, folder } = assignment;
  const db = connectDatabase(url);
  db.watch();
  const log = createLogger().child({ job: order.id, kind: order.kind });
  async function saveFile(path: string, name: string): Promise<void> {
    if (order.id === null) return;
    const file = { dataset: order.dataset, name, jobId: order.id, keyId: null };
    await fileStore.write(db, file, createReadStream(path));
  }

  try {
    const run =
      order.kind === 'IMPORT_PREVIEW'
        ? (await import('./imports/importJobs.js')).importJobs.preview
        : await jobKinds[order.kind].load();
    const uploadPath = await fetchUpload(db, assignment, signal);
    const actor = order.id === null ? undefined : actorOf(await jobStore.get(db, order.id));
    const context = { db: { ...db, actor }, log, signal, progress, folder, uploadPath, saveFile };
    return { state: 'SUCCEEDED', result: await run(order.input as never, context) };
  } catch (error) {
    if (signal.aborted) return { state: 'STOPPED' };
    if (isOutage(error)) return { state: 'LOST' };
    if (error instanceof MeanderError)
      return { state: 'FAILED', error: error.message, code: error.code, field: error.field };
    log.error({ err: error }, 'A job failed');
    return { state: 'FAILED', error: 'Internal error.' };
  }
}

function actorOf({ id, author, keyId }: Job): Actor {
  return { name: author, keyId, channel: 'JOB', reference: String(id) };
}

async function fetchUpload(
  db: Database,
  { order, folder }: Assignment,
  signal: AbortSignal,
): Promise<string | null> {
  if (order.uploadId === null) return null;
  const upload = await requireUpload(db, order, order.dataset, order.uploadId);
  await mkdir(join(folder, 'upload'));
  const path = join(folder, 'upload', upload.name);
  await writeFile(path, fileStore.read(db, upload), { signal });
  return path;
}

import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { jobStore } from '../jobs/store/jobStore.js';
import type { Caller } from '../keys/Caller.js';
import { fileStore } from './fileStore.js';
import type { StoredFile } from './StoredFile.js';

/** A file that a job made. Whoever may see the job may have it. */
export async function requireOutput(db: Database, caller: Caller, id: string): Promise<StoredFile> {
  const file = await fileStore.find(db, id);
  if (file?.jobId && (await jobStore.find(db, caller, String(file.jobId)))) return file;
  const message = 'There is no such file. Files are deleted with their jobs, and when an entity is erased.';
  throw new MeanderError('NOT_FOUND', message);
}

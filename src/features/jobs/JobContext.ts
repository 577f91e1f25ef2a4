import type { Logger } from 'pino';
import type { Database } from '../../platform/database/Database.js';

/** What a job's function gets. It has a process to itself, so it may compute for as long as it likes. */
export interface JobContext {
  db: Database;
  log: Logger;
  /** Once it is aborted, the job has its kind's `graceSeconds` to stop, and is then killed. */
  signal: AbortSignal;
  /** `fraction` is from 0 to 1, or null if it cannot be told. `message` is for people, and quotes no data. */
  progress: (fraction: number | null, message: string) => void;
  /** A private folder, deleted when the job ends. */
  folder: string;
  /** A copy of the job's upload, under its own name. */
  uploadPath: string | null;
  /** Offers a file for download once the job has ended. Throws CONFLICT if an entity was erased meanwhile. */
  saveFile: (path: string, name: string) => Promise<void>;
}

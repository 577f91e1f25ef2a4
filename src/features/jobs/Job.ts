import type { ErrorCode, FieldPath } from '../../platform/errors/MeanderError.js';
import type { JobKindName } from './jobKinds.js';

export type JobState = 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED' | 'CANCELLED';

export interface Job {
  id: number;
  kind: JobKindName;
  dataset: string;
  recommender: string | null;
  /** Of the upload that it reads. */
  fileName: string | null;
  state: JobState;
  progress: number | null;
  message: string | null;
  error: string | null;
  result: unknown;
  cancelRequested: boolean;
  author: string;
  keyId: number | null;
  attempts: number;
  createdAt: Date;
  startedAt: Date | null;
  finishedAt: Date | null;
}

/** What a process needs to run a job. */
export interface JobOrder extends Pick<Job, 'dataset' | 'keyId'> {
  kind: JobKindName | 'IMPORT_PREVIEW';
  /** Null for work that a request waits for, which has no row and stores no file. */
  id: number | null;
  input: unknown;
  uploadId: string | null;
}

/** One try at a job. It holds the job for as long as the row has its number. */
export interface Attempt extends JobOrder {
  id: number;
  attempts: number;
}

export type Progress = Pick<Job, 'progress' | 'message'>;

export type Outcome =
  | { state: 'SUCCEEDED'; result: unknown }
  | { state: 'FAILED'; error: string; code?: ErrorCode; field?: FieldPath }
  /** It was told to stop, and did. */
  | { state: 'STOPPED' }
  /** Its process ended without a word, or lost the database. */
  | { state: 'LOST' };

import type { Scope } from '../keys/Caller.js';
import type { JobContext } from './JobContext.js';

export interface JobKind {
  description: string;
  /** A key with this scope may cancel another key's job. */
  scope: Scope;
  /** The fields of its result that can quote the dataset's keys. Erasing an entity removes them, and its error. */
  quotingFields: string[];
  /** How long it gets to stop before it is killed, if two seconds are too few. */
  graceSeconds?: number;
  /** Only the job's process loads its code. Input and result are JSON. It may run again after a crash. */
  load(): Promise<(input: never, context: JobContext) => Promise<object>>;
}

const importing = {
  scope: 'ADMIN',
  quotingFields: ['warnings', 'problems', 'recalled'],
  // It stops by itself until its commit. A kill after that would report an import that was made as cancelled.
  graceSeconds: 60,
  load: async () => (await import('./imports/importJobs.js')).importJobs.run,
} satisfies Omit<JobKind, 'description'>;

/** Every kind of job. The names are the values of the API's `JobKind`. */
export const jobKinds = {
  IMPORT_EVENTS: { ...importing, description: 'Imports an event log.' },
  IMPORT_CATALOGUE: { ...importing, description: 'Imports labels and attributes.' },
  IMPORT_UNDO: {
    description: 'Undoes an import of events.',
    scope: 'ADMIN',
    quotingFields: [],
    load: async () => (await import('./imports/importJobs.js')).importJobs.undo,
  },
  EXPORT: {
    description: 'Writes a dataset, or a part of it, to a file.',
    scope: 'ADMIN',
    quotingFields: [],
    load: async () => (await import('./exports/exportJob.js')).exportJob,
  },
  EVALUATION: {
    description: 'Measures recommenders and baselines on held-out events.',
    scope: 'EDIT',
    quotingFields: [],
    load: async () => (await import('../evaluations/runEvaluation.js')).runEvaluation,
  },
  TUNING: {
    description: "Learns a recommender's factors, settings and mix from its log.",
    scope: 'EDIT',
    quotingFields: [],
    load: async () => (await import('../tuning/runTuning.js')).runTuning,
  },
} satisfies Record<string, JobKind>;

export type JobKindName = keyof typeof jobKinds;

export type JobInput<Name extends JobKindName> = Parameters<
  Awaited<ReturnType<(typeof jobKinds)[Name]['load']>>
>[0];

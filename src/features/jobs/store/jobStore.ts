import type { Database } from '../../../platform/database/Database.js';
import type { Prisma } from '../../../platform/database/generated/client.js';
import { isStorable } from '../../checks/isStorable.js';
import type { Caller } from '../../keys/Caller.js';
import type { Job, JobState } from '../Job.js';
import type { JobKindName } from '../jobKinds.js';

export interface JobFilter {
  dataset?: string | null;
  kind?: JobKindName | null;
  state?: JobState | null;
}

const keptDays = 30;
const filesKeptDays = 7;

/** A key sees the jobs that it started, and with READ those of its dataset and recommenders. */
function visibleTo({ keyId, scopes, dataset, recommenders }: Caller): Prisma.JobWhereInput {
  if (!scopes.has('READ')) return { keyId };
  return {
    ...(dataset !== null && { dataset }),
    // An export that names no recommender may hold them all.
    ...(recommenders && {
      OR: [{ recommender: null, kind: { not: 'EXPORT' } }, { recommender: { in: [...recommenders] } }],
    }),
  };
}

export const jobStore = {
  get: ({ prisma }: Database, id: number): Promise<Job> =>
    prisma.job.findUniqueOrThrow({ where: { id } }) as Promise<Job>,

  async find({ prisma }: Database, caller: Caller, id: string): Promise<Job | null> {
    if (!/^\d{1,9}$/.test(id)) return null;
    return (await prisma.job.findFirst({ where: { ...visibleTo(caller), id: Number(id) } })) as Job | null;
  },

  /** Newest first. */
  async list(
    { prisma }: Database,
    caller: Caller,
    { dataset, kind, state }: JobFilter,
    beforeId: number | null,
    take: number,
  ): Promise<Job[]> {
    const given = Object.entries({ dataset, kind, state }).filter(([, value]) => value != null);
    if (!given.every(([, value]) => isStorable(value!))) return [];
    const where = {
      AND: [visibleTo(caller), Object.fromEntries(given), beforeId === null ? {} : { id: { lt: beforeId } }],
    };
    return (await prisma.job.findMany({ where, take, orderBy: { id: 'desc' } })) as Job[];
  },

  countUnfinished: ({ prisma }: Database, dataset: string): Promise<number> =>
    prisma.job.count({ where: { dataset, state: { in: ['QUEUED', 'RUNNING'] } } }),

  /** Ends a queued job, and asks a running one to stop. */
  async cancel({ sql }: Database, id: number): Promise<void> {
    await sql.begin((transaction) => [
      transaction`UPDATE job SET cancel_requested = true WHERE id = ${id} AND state IN ('QUEUED', 'RUNNING')`,
      transaction`
        UPDATE job SET state = 'CANCELLED', input = NULL, finished_at = now() WHERE id = ${id} AND state = 'QUEUED'`,
    ]);
  },

  async prune({ sql }: Database): Promise<void> {
    await sql`DELETE FROM job WHERE finished_at < now() - make_interval(days => ${keptDays})`;
    await sql`
      DELETE FROM stored_file
      WHERE job_id IN (SELECT id FROM job WHERE finished_at < now() - make_interval(days => ${filesKeptDays}))`;
  },
};

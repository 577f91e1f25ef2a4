import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { fileStore } from '../../features/files/fileStore.js';
import { cancelJob } from '../../features/jobs/cancelJob.js';
import type { Job } from '../../features/jobs/Job.js';
import { jobStore } from '../../features/jobs/store/jobStore.js';
import { type Connection, connectionOf, paginate, withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { FiltersByDataset } from '../FiltersByDataset.js';
import { Requires } from '../Requires.js';
import { JobFileType } from './JobFileType.js';
import { JobPayload } from './JobPayload.js';
import { JobsArgs } from './JobsArgs.js';
import { JobType } from './JobType.js';

const JobConnection = connectionOf('Job', () => JobType);

@Resolver(() => JobType)
export class JobResolver {
  @Requires('READ', 'RECORD')
  @FiltersByDataset()
  @Query(() => JobType, { nullable: true, description: 'A job. Without READ, a key sees only its own.' })
  async job(
    @Arg('id', () => ID, { description: "The job's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Job | null> {
    const job = await jobStore.find(context.db, context.caller, id);
    return job && (await caughtUpWith(context, [job]))[0];
  }

  @Requires('READ', 'RECORD')
  @FiltersByDataset()
  @Query(() => JobConnection, { description: 'Jobs, newest first. Without READ, a key sees only its own.' })
  jobs(@Args(() => JobsArgs) args: JobsArgs, @Ctx() context: Context): Promise<Connection<Job>> {
    const { db, caller } = context;
    return paginate<Job, number>(args, {
      position: z.int32(),
      positionOf: (job) => job.id,
      load: async (beforeId, limit) =>
        caughtUpWith(context, await jobStore.list(db, caller, args, beforeId, limit)),
    });
  }

  @Requires('EDIT', 'RECORD')
  @FiltersByDataset()
  @Mutation(() => JobPayload, {
    description: 'Cancels a queued job at once, and a running one within seconds, unless it ends first.',
  })
  jobCancel(
    @Arg('id', () => ID, { description: "The job's id." }) id: string,
    @Ctx() { db, caller }: Context,
  ): Promise<JobPayload> {
    return withUserErrors(async () => ({ job: await cancelJob(db, caller, id) }));
  }

  @FieldResolver(() => [JobFileType], { description: 'What it made to download, once it has ended.' })
  async files(@Root() job: Job, @Ctx() { db }: Context): Promise<JobFileType[]> {
    const files = job.finishedAt ? await fileStore.outputsOf(db, job.id) : [];
    return files.map(({ id, name, size }) => ({ name, size, url: `/downloads/${id}` }));
  }
}

/** So that a job which is reported as done shapes this server's next answer. */
async function caughtUpWith({ live }: Context, jobs: Job[]): Promise<Job[]> {
  const datasets = new Set(jobs.filter(({ state }) => state === 'SUCCEEDED').map(({ dataset }) => dataset));
  await Promise.all([...datasets].map((dataset) => live.refresh(dataset)));
  return jobs;
}

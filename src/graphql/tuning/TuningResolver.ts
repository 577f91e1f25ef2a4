import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { Job } from '../../features/jobs/Job.js';
import { applyTuningJob } from '../../features/tuning/applyTuningJob.js';
import { startTuning } from '../../features/tuning/startTuning.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { JobPayload } from '../jobs/JobPayload.js';
import { JobType } from '../jobs/JobType.js';
import { RecommenderPayload } from '../recommenders/RecommenderPayload.js';
import { Requires } from '../Requires.js';
import { TuningArgs } from './TuningArgs.js';
import { TuningReportType } from './TuningReportType.js';

@Resolver(() => JobType)
export class TuningResolver {
  @Requires('EDIT')
  @Mutation(() => JobPayload, {
    description:
      "Learns a recommender's factors and settings from its own log. With `apply`, saves them if they win on held-out events.",
  })
  tuningStart(@Ctx() context: Context, @Args(() => TuningArgs) args: TuningArgs): Promise<JobPayload> {
    return withUserErrors(async () => ({ job: await startTuning(context, context.caller, args) }));
  }

  @Requires('EDIT')
  @Mutation(() => RecommenderPayload, {
    description: 'Saves what a tuning job learned, if it won and the recommender has not changed since.',
  })
  tuningApply(
    @Ctx() { db, caller }: Context,
    @DatasetArg() dataset: string,
    @Arg('job', () => ID, { description: "The tuning job's id." }) job: string,
  ): Promise<RecommenderPayload> {
    return withUserErrors(async () => ({ recommender: await applyTuningJob(db, caller, dataset, job) }));
  }

  @Requires('READ')
  @FieldResolver(() => TuningReportType, {
    nullable: true,
    description: 'The report, for a tuning job that has succeeded.',
  })
  tuning(@Root() job: Job): unknown {
    return job.kind === 'TUNING' ? job.result : null;
  }
}

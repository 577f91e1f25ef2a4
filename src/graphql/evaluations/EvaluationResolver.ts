import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { startEvaluation } from '../../features/evaluations/startEvaluation.js';
import type { Job } from '../../features/jobs/Job.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { JobPayload } from '../jobs/JobPayload.js';
import { JobType } from '../jobs/JobType.js';
import { Requires } from '../Requires.js';
import { EvaluationInput } from './EvaluationInput.js';
import { EvaluationReportType } from './EvaluationReportType.js';

@Resolver(() => JobType)
export class EvaluationResolver {
  @Requires('EDIT')
  @Mutation(() => JobPayload, {
    description: 'Measures recommenders and baselines on held-out events, as a job.',
  })
  evaluationStart(
    @Ctx() context: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => EvaluationInput, { nullable: true, description: 'Every field has a default.' })
    input?: EvaluationInput | null,
  ): Promise<JobPayload> {
    return withUserErrors(async () => ({
      job: await startEvaluation(context, context.caller, { ...input, dataset }),
    }));
  }

  @Requires('READ')
  @FieldResolver(() => EvaluationReportType, {
    nullable: true,
    description: 'The report, for an evaluation that has succeeded.',
  })
  evaluation(@Root() job: Job): unknown {
    return job.kind === 'EVALUATION' ? job.result : null;
  }
}

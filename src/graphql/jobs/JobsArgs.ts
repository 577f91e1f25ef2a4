import { ArgsType, Field } from 'type-graphql';
import type { JobState } from '../../features/jobs/Job.js';
import type { JobKindName } from '../../features/jobs/jobKinds.js';
import { PageArgs } from '../common/index.js';
import { JobKindEnum, JobStateEnum } from './jobEnums.js';

@ArgsType()
export class JobsArgs extends PageArgs {
  @Field(() => String, { nullable: true, description: "Only this dataset's." })
  dataset?: string | null;

  @Field(() => JobKindEnum, { nullable: true, description: 'Only those of this kind.' })
  kind?: JobKindName | null;

  @Field(() => JobStateEnum, { nullable: true, description: 'Only those in this state.' })
  state?: JobState | null;
}

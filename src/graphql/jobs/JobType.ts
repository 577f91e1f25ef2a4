import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { JobState } from '../../features/jobs/Job.js';
import type { JobKindName } from '../../features/jobs/jobKinds.js';
import { DateTimeScalar, JSONScalar } from '../common/index.js';
import { JobKindEnum, JobStateEnum } from './jobEnums.js';

@ObjectType('Job', { description: 'Long work, such as an import, that runs after its request was answered.' })
export class JobType {
  @Field(() => ID, { description: 'Pass it to `job` to follow the job.' })
  id!: number;

  @Field(() => JobKindEnum, { description: 'What it does.' })
  kind!: JobKindName;

  @Field(() => String, { description: 'The name of its dataset.' })
  dataset!: string;

  @Field(() => String, { nullable: true, description: 'The recommender that it is about, if any.' })
  recommender!: string | null;

  @Field(() => String, { nullable: true, description: 'The name of the upload that it reads, if any.' })
  fileName!: string | null;

  @Field(() => JobStateEnum, { description: 'Whether it has ended, and how.' })
  state!: JobState;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1. Null when it cannot be told.' })
  progress!: number | null;

  @Field(() => String, { nullable: true, description: 'What it is doing, while it runs.' })
  message!: string | null;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => JSONScalar, { nullable: true, description: 'What it found or did, once it has succeeded.' })
  result!: unknown;

  @Field(() => Boolean, { description: 'Whether it was asked to stop.' })
  cancelRequested!: boolean;

  @Field(() => String, { description: 'The name of the key that started it.' })
  author!: string;

  @Field(() => Int, { description: 'How often it has begun. It begins again if its worker stops or dies.' })
  attempts!: number;

  @Field(() => DateTimeScalar, { description: 'When it was queued.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When its latest attempt began.' })
  startedAt!: Date | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When it ended.' })
  finishedAt!: Date | null;
}

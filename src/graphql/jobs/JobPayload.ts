import { Field, ObjectType } from 'type-graphql';
import { Payload } from '../common/index.js';
import { JobType } from './JobType.js';

@ObjectType({ description: 'The outcome of starting or cancelling a job.' })
export class JobPayload extends Payload {
  @Field(() => JobType, { nullable: true, description: 'The job. Null after a user error.' })
  job!: JobType | null;
}

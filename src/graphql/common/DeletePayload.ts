import { Field, ObjectType } from 'type-graphql';
import { Payload } from './Payload.js';

@ObjectType({ description: 'The outcome of deleting something that has a name.' })
export class DeletePayload extends Payload {
  @Field(() => String, {
    nullable: true,
    description: 'The name of what was deleted. Null after a user error.',
  })
  deletedName?: string;
}

import { Field, Int, ObjectType } from 'type-graphql';
import { Payload } from '../common/index.js';

@ObjectType({ description: 'The result of a write to the log.' })
export class EventsPayload extends Payload {
  @Field(() => Int, { description: 'How many events were added, deleted or moved.' })
  count!: number;
}

import { Field, ObjectType } from 'type-graphql';
import { EventTypeType } from './EventTypeType.js';

/** Its root value is a `Dataset`. */
@ObjectType('Dataset', { description: 'One event log, with its domains, recommenders and biases.' })
export class DatasetType {
  @Field(() => String, { description: 'The name by which requests refer to it.' })
  name!: string;

  @Field(() => String, { description: 'The IANA time zone in which the time domains are read.' })
  timeZone!: string;

  @Field(() => String, { nullable: true, description: 'The domain that is marked as the user.' })
  userDomain!: string | null;

  @Field(() => String, { nullable: true, description: 'The domain that is marked as the item.' })
  itemDomain!: string | null;

  @Field(() => [EventTypeType], { description: 'The types that its events may have, oldest first.' })
  eventTypes!: EventTypeType[];
}

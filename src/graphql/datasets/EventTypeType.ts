import { Field, Float, InputType, ObjectType } from 'type-graphql';
import type { EventType } from '../../features/datasets/Dataset.js';
import { describedEnum } from '../common/describedEnum.js';

const EventEffect = describedEnum('EventEffect', 'What an event of some type means for recommendations.', {
  COUNT: 'It adds weight to the graph, and marks its target as seen.',
  SEEN_ONLY: 'It marks its target as seen, and adds no weight.',
  NEVER_AGAIN: 'Its user is never shown its item again, even where seen items are allowed.',
});

const description = 'A kind of event, such as a view or a purchase.';

@ObjectType('EventType', { description })
@InputType('EventTypeInput', { description })
export class EventTypeType {
  @Field(() => String, { description: 'The name that events give as their type, in any letter case.' })
  name!: string;

  @Field(() => Float, {
    defaultValue: 1,
    description: 'Multiplies the weight of each event whose effect is COUNT.',
  })
  weight!: number;

  @Field(() => EventEffect, { defaultValue: 'COUNT', description: 'What such an event means.' })
  effect!: EventType['effect'];
}

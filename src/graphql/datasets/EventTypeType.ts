import { Field, Float, InputType, ObjectType, registerEnumType } from 'type-graphql';
import type { EventType } from '../../features/datasets/Dataset.js';

const EventEffect = { COUNT: 'COUNT', SEEN_ONLY: 'SEEN_ONLY', NEVER_AGAIN: 'NEVER_AGAIN' };

registerEnumType(EventEffect, {
  name: 'EventEffect',
  description: 'What an event of some type means for recommendations.',
  valuesConfig: {
    COUNT: { description: 'It adds weight to the graph, and marks its target as seen.' },
    SEEN_ONLY: { description: 'It marks its target as seen, and adds no weight.' },
    NEVER_AGAIN: {
      description: 'Its user is never shown its item again, even where seen items are allowed.',
    },
  },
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

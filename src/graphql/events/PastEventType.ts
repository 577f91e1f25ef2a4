import { Field, Float, ObjectType } from 'type-graphql';
import type { Dataset } from '../../features/datasets/Dataset.js';
import type { PastEvent } from '../../features/events/PastEvent.js';
import { DateTimeScalar } from '../common/index.js';
import { type EntityRoot, EntityType } from '../entities/EntityType.js';

export type EventRoot = PastEvent & { entities: EntityRoot[] };

export function toEventRoot(event: PastEvent, dataset: Dataset): EventRoot {
  return { ...event, entities: event.entities.map((entity) => ({ ...entity, dataset })) };
}

@ObjectType('Event', { description: 'One row of the log.' })
export class PastEventType {
  @Field(() => String, { nullable: true, description: 'The id that it was recorded or imported with.' })
  id!: string | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Null if it was imported without a time.' })
  time!: Date | null;

  @Field(() => Float, { description: "Its own weight, before its type's." })
  weight!: number;

  @Field(() => String, { nullable: true, description: 'The name of its event type.' })
  type!: string | null;

  @Field(() => Float, { nullable: true, description: 'The rating that it was given.' })
  rating!: number | null;

  @Field(() => [EntityType], {
    description: "The entities that it names, in the order of the dataset's domains.",
  })
  entities!: EntityRoot[];
}

import { Field, Int, ObjectType } from 'type-graphql';
import { Payload } from '../common/index.js';

@ObjectType({ description: 'The result of a write to entities.' })
export class EntitiesPayload extends Payload {
  @Field(() => Int, { description: 'How many entities were saved, hidden, shown or erased.' })
  count!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'How many entries `entitiesUpsert` skipped because their keys were erased. Otherwise null.',
  })
  skippedCount?: number;
}

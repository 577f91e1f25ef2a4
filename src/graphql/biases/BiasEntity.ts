import { Field, Float, ObjectType } from 'type-graphql';
import { EntityRef } from '../common/index.js';

@ObjectType({ description: 'An entity toward which a bias leans.' })
export class BiasEntity extends EntityRef {
  @Field(() => Float, { description: "Relative to the weights of the bias's other entities." })
  weight!: number;
}

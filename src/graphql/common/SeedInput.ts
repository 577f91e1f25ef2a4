import { Field, Float, InputType } from 'type-graphql';
import { EntityRefInput } from './EntityRefInput.js';

@InputType({ description: 'An entity at which the walk restarts.' })
export class SeedInput extends EntityRefInput {
  @Field(() => Float, { defaultValue: 1, description: "Positive, and relative to the other seeds' weights." })
  weight!: number;
}

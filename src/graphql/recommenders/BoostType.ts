import { Field, Float, InputType, ObjectType } from 'type-graphql';
import { ConditionInput } from './ConditionInput.js';

const description = 'Multiplies the scores of some targets. It needs `keys`, `where` or both.';

@ObjectType('Boost', { description })
@InputType('BoostInput', { description })
export class BoostType {
  @Field(() => [String], {
    defaultValue: [],
    description: 'If any are given, the target must be one of these.',
  })
  keys!: string[];

  @Field(() => [ConditionInput], { defaultValue: [], description: 'The target must pass every condition.' })
  where!: ConditionInput[];

  @Field(() => Float, { description: 'Above 1 boosts, and below 1 buries.' })
  multiplier!: number;
}

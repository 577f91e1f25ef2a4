import { Field, InputType } from 'type-graphql';
import { FactorType } from './FactorType.js';
import { RulesInput } from './RulesInput.js';
import { SettingFields } from './SettingFields.js';
import { SignalType } from './SignalType.js';

@InputType({ description: 'Changes to a recommender. What is left out or null stays as it is.' })
@SettingFields('unchanged')
export class RecommenderUpdateInput {
  @Field(() => String, { nullable: true, description: 'Another domain to rank.' })
  target?: string | null;

  @Field(() => [FactorType], { nullable: true, description: 'Replaces the whole factor set.' })
  factors?: FactorType[] | null;

  @Field(() => [SignalType], {
    nullable: true,
    description:
      'Replaces the mix. An empty list removes it. Left out, it loses only the signals whose domains leave the factors, or all of them if the target changes.',
  })
  mix?: SignalType[] | null;

  @Field(() => RulesInput, {
    nullable: true,
    description: 'Each list that is given replaces the rules of its kind.',
  })
  rules?: RulesInput | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Replaces the attached biases. An empty list detaches all.',
  })
  biases?: string[] | null;
}

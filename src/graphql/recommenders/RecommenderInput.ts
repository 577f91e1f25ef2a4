import { Field, InputType } from 'type-graphql';
import { FactorType } from './FactorType.js';
import { RulesInput } from './RulesInput.js';
import { SettingFields } from './SettingFields.js';
import { SignalType } from './SignalType.js';

@InputType({ description: "A whole recommender. Settings left out take the paper's values." })
@SettingFields('default')
export class RecommenderInput {
  @Field(() => String, { description: 'The name by which queries choose it. Letter case counts.' })
  name!: string;

  @Field(() => String, { description: 'The domain whose entities it ranks.' })
  target!: string;

  @Field(() => [FactorType], { description: 'The factor set. No two factors may have the same domains.' })
  factors!: FactorType[];

  @Field(() => [SignalType], {
    nullable: true,
    description: 'Signals that rescore the walk, as tuning learns them.',
  })
  mix?: SignalType[] | null;

  @Field(() => RulesInput, { nullable: true, description: 'Filters, boosts, pins and caps for every query.' })
  rules?: RulesInput | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The saved biases that apply to every query, by name.',
  })
  biases?: string[] | null;
}

import { Field, InputType } from 'type-graphql';
import { ChartRuleType } from '../charts/ChartRuleType.js';
import { BoostType } from './BoostType.js';
import { CapType } from './CapType.js';
import { ConditionInput } from './ConditionInput.js';
import { PinType } from './PinType.js';

@InputType({ description: 'Rules. A list that is left out is empty in a save, and kept in an update.' })
export class RulesInput {
  @Field(() => [ConditionInput], { nullable: true, description: 'Conditions that every result must pass.' })
  filters?: ConditionInput[] | null;

  @Field(() => [BoostType], { nullable: true, description: 'Targets whose scores are raised or lowered.' })
  boosts?: BoostType[] | null;

  @Field(() => [PinType], { nullable: true, description: 'Targets at fixed places.' })
  pins?: PinType[] | null;

  @Field(() => [CapType], { nullable: true, description: 'Limits on results per attribute value.' })
  caps?: CapType[] | null;

  @Field(() => [ChartRuleType], {
    nullable: true,
    description: 'Durable charts that fill a short list in turn, before popularity does.',
  })
  fallbackCharts?: ChartRuleType[] | null;
}

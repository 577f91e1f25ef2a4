import { Field, ObjectType } from 'type-graphql';
import { ChartRuleType } from '../charts/ChartRuleType.js';
import { BoostType } from './BoostType.js';
import { CapType } from './CapType.js';
import { ConditionInput } from './ConditionInput.js';
import { PinType } from './PinType.js';

@ObjectType('Rules', { description: "What a recommender does to every query's ranking." })
export class RulesType {
  @Field(() => [ConditionInput], { description: 'Conditions that every result must pass.' })
  filters!: ConditionInput[];

  @Field(() => [BoostType], { description: 'Targets whose scores are raised or lowered.' })
  boosts!: BoostType[];

  @Field(() => [PinType], { description: 'Targets at fixed places.' })
  pins!: PinType[];

  @Field(() => [CapType], { description: 'Limits on results per attribute value.' })
  caps!: CapType[];

  @Field(() => [ChartRuleType], {
    description: 'Durable charts that fill a short list in turn, before popularity does.',
  })
  fallbackCharts!: ChartRuleType[];
}

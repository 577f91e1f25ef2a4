import { Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import type { PeriodName } from '../../engine/durable/calendars.js';
import { PeriodEnum } from './PeriodEnum.js';

const description = "A durable chart of a recommender's targets, over the latest whole periods of the log.";

@ObjectType('ChartRule', { description })
@InputType('ChartRuleInput', { description })
export class ChartRuleType {
  @Field(() => PeriodEnum, { description: 'The time that each chart covers.' })
  period!: PeriodName;

  @Field(() => Int, { description: "How many periods, up to the one that holds the log's present." })
  periods!: number;

  @Field(() => Int, { description: 'The most targets in a chart.' })
  k!: number;

  @Field(() => Float, { description: 'The least share of the periods, above 0 and up to 1.' })
  durability!: number;
}

import { Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import { ChartRuleType } from '../charts/ChartRuleType.js';
import { DateTimeScalar } from '../common/index.js';

/** What a bias has in the same form as input and as output. */
@ObjectType()
@InputType('BiasFieldsInput')
export abstract class BiasFields {
  @Field(() => String, {
    description: 'The name by which requests and recommenders apply it. Letter case counts.',
  })
  name!: string;

  @Field(() => ChartRuleType, {
    nullable: true,
    description:
      'Leans toward the targets of a durable chart, which follows the log. `entities` is then empty.',
  })
  chart?: ChartRuleType | null;

  @Field(() => Float, {
    nullable: true,
    description:
      'The part of the restart probability that goes to these entities, from 0 to 1. Give this or `share`.',
  })
  strength?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The part of the top 10 that the bias should change on average, from 0 to 1.',
  })
  share?: number | null;

  @Field(() => Int, { nullable: true, description: 'The most results that it may bring into a page.' })
  maxResults?: number | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'It does not apply before this time.' })
  startsAt?: Date | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'It does not apply from this time on.' })
  endsAt?: Date | null;
}

import { Field, Int, ObjectType } from 'type-graphql';
import { DateTimeScalar } from '../common/index.js';

@ObjectType('ChartWindow', { description: 'The whole periods that an answer covers.' })
export class ChartWindowType {
  @Field(() => DateTimeScalar, { description: 'The start of the first period.' })
  from!: Date;

  @Field(() => DateTimeScalar, { description: 'The end of the last period, exclusive.' })
  to!: Date;

  @Field(() => Int, { description: 'How many periods it holds, the empty ones too.' })
  periods!: number;

  @Field(() => Boolean, {
    description: 'Whether the times that were asked for cut a period, which was taken whole.',
  })
  widened!: boolean;
}

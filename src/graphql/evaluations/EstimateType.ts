import { Field, Float, ObjectType } from 'type-graphql';

@ObjectType('Estimate', { description: 'A figure with its 95% confidence interval, from resampling users.' })
export class EstimateType {
  @Field(() => Float, { description: 'The figure.' })
  value!: number;

  @Field(() => Float, { description: "The interval's lower end." })
  low!: number;

  @Field(() => Float, { description: "The interval's upper end." })
  high!: number;
}

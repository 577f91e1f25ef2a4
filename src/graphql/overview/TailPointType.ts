import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType('TailPoint', { description: "A place in the order of a domain's values by their events." })
export class TailPointType {
  @Field(() => Int, { description: 'From 1, for the value with the most events.' })
  rank!: number;

  @Field(() => Int, { description: 'Of the value at this rank.' })
  eventCount!: number;

  @Field(() => Float, {
    description: 'From 0 to 1: the part of all the counts that the values up to here hold.',
  })
  cumulativeShare!: number;
}

import { Field, InputType, Int, ObjectType } from 'type-graphql';

const description = 'Limits how many results of a page share a value of an attribute.';

@ObjectType('Cap', { description })
@InputType('CapInput', { description })
export class CapType {
  @Field(() => String, { description: 'An attribute of the target, in any letter case.' })
  attribute!: string;

  @Field(() => Int, { description: 'The most results for each value, from 1.' })
  max!: number;
}

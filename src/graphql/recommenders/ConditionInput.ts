import { Field, Float, InputType, ObjectType } from 'type-graphql';

const description =
  "A test on a target's attribute. On a list, `in` needs one match and `notIn` none. A missing attribute passes only `notIn`.";

@ObjectType('Condition', { description })
@InputType('ConditionInput', { description })
export class ConditionInput {
  @Field(() => String, { description: "The attribute's name, in any letter case." })
  attribute!: string;

  @Field(() => [String], { nullable: true, description: 'The value must be one of these.' })
  in?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'The value must be none of these.' })
  notIn?: string[] | null;

  @Field(() => Float, { nullable: true, description: 'The value must be a number of at least this.' })
  gte?: number | null;

  @Field(() => Float, { nullable: true, description: 'The value must be a number of at most this.' })
  lte?: number | null;
}

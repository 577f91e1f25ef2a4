import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: "A mistake in a mutation's input. Nothing was changed." })
export class UserError {
  @Field(() => String, {
    description: 'BAD_USER_INPUT, NOT_FOUND, ALREADY_EXISTS, CONFLICT or LIMIT_EXCEEDED.',
  })
  code!: string;

  @Field(() => [String], {
    nullable: true,
    description: 'The path to the input at fault, such as `["input", "factors", "0", "weight"]`.',
  })
  field!: string[] | null;

  @Field(() => String, { description: 'What is wrong, in words that can be shown to a person.' })
  message!: string;
}

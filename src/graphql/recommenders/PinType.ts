import { Field, InputType, Int, ObjectType } from 'type-graphql';

const description = 'Puts a target at a fixed place, unless it is hidden or filtered out.';

@ObjectType('Pin', { description })
@InputType('PinInput', { description })
export class PinType {
  @Field(() => String, { description: "The target's key." })
  key!: string;

  @Field(() => Int, { description: 'Its place in the ranking, from 1.' })
  position!: number;
}

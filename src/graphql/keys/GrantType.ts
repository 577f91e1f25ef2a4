import { Field, ObjectType } from 'type-graphql';
import { DateTimeScalar } from '../common/index.js';

/** The fields that `Key` and `Viewer` share. */
@ObjectType()
export abstract class GrantType {
  @Field(() => String, { description: 'Says who or what uses the key.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'The one dataset that the key may use. Null for all.' })
  dataset!: string | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The recommenders that the key may use. Null for all.',
  })
  recommenders!: readonly string[] | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When the key stops working. Null for never.' })
  expiresAt!: Date | null;
}

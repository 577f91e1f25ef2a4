import { Field, ObjectType } from 'type-graphql';
import { UserError } from './UserError.js';

/** The base of every mutation's answer. A subclass's fields must be nullable, except one named `count`. */
@ObjectType()
export abstract class Payload {
  @Field(() => [UserError], { description: 'Why nothing was changed. Empty on success.' })
  userErrors!: UserError[];
}

import { Field, ObjectType } from 'type-graphql';
import { KeyPayload } from './KeyPayload.js';

@ObjectType({ description: 'The outcome of making a key.' })
export class KeyCreatePayload extends KeyPayload {
  @Field(() => String, {
    nullable: true,
    description: 'What to send as `Authorization: Bearer …`. It is shown only here. Null after a user error.',
  })
  secret!: string | null;
}

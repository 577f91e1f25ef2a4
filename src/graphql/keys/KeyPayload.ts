import { Field, ObjectType } from 'type-graphql';
import { Payload } from '../common/index.js';
import { KeyType } from './KeyType.js';

@ObjectType({ description: 'The outcome of a change to a key.' })
export class KeyPayload extends Payload {
  @Field(() => KeyType, { nullable: true, description: 'The key. Null after a user error.' })
  key!: KeyType | null;
}

import { Field, ID, ObjectType } from 'type-graphql';
import type { Scope } from '../../features/keys/Caller.js';
import { DateTimeScalar } from '../common/index.js';
import { GrantType } from './GrantType.js';
import { ScopeEnum } from './ScopeEnum.js';

@ObjectType('Key', { description: 'An API key, without its secret.' })
export class KeyType extends GrantType {
  @Field(() => ID, { description: 'Names the key to `keyRevoke`.' })
  id!: number;

  @Field(() => String, { description: "The secret's first characters, by which to recognise it." })
  prefix!: string;

  @Field(() => [ScopeEnum], { description: 'The scopes that the key was given.' })
  scopes!: Scope[];

  @Field(() => DateTimeScalar, { description: 'When the key was made.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When the key was revoked, if it was.' })
  revokedAt!: Date | null;
}

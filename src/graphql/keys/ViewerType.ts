import { Field, ObjectType } from 'type-graphql';
import type { Scope } from '../../features/keys/Caller.js';
import { GrantType } from './GrantType.js';
import { ScopeEnum } from './ScopeEnum.js';

@ObjectType('Viewer', { description: 'The key that made this request.' })
export class ViewerType extends GrantType {
  @Field(() => [ScopeEnum], { description: "The key's scopes, with those that they imply." })
  scopes!: Iterable<Scope>;
}

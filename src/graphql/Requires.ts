import { Extensions } from 'type-graphql';
import type { Scope } from '../features/keys/Caller.js';

/** Admits a key that has any of these scopes. An operation without this is refused; a nested field is open. */
export function Requires(...scopes: [Scope, ...Scope[]]): MethodDecorator & PropertyDecorator {
  return Extensions({ scopes });
}

import type { Grant } from './ApiKey.js';
import type { Caller } from './Caller.js';
import { impliedScopes } from './impliedScopes.js';

export function callerOf({ name, scopes, dataset, recommenders, expiresAt }: Grant): Caller {
  const implied = new Set(scopes.flatMap((scope) => impliedScopes[scope]));
  return { name, scopes: implied, dataset, recommenders, expiresAt };
}

import type { Grant } from './ApiKey.js';
import type { Caller } from './Caller.js';
import { impliedScopes } from './impliedScopes.js';

export function callerOf(key: Grant & { id?: number }): Caller {
  const { id = null, name, scopes, dataset, recommenders, expiresAt } = key;
  const implied = new Set(scopes.flatMap((scope) => impliedScopes[scope]));
  return { keyId: id, name, scopes: implied, dataset, recommenders, expiresAt };
}

import type { Scope } from './Caller.js';

/** All that each scope allows, itself included. */
export const impliedScopes: Record<Scope, Scope[]> = {
  RECOMMEND: ['RECOMMEND'],
  RECORD: ['RECORD'],
  READ: ['RECOMMEND', 'READ'],
  EDIT: ['RECOMMEND', 'READ', 'EDIT'],
  ADMIN: ['RECOMMEND', 'RECORD', 'READ', 'EDIT', 'ADMIN'],
};

import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller, Scope } from './Caller.js';

/** Refuses a caller who has none of these scopes. `action` begins the message, as in "Ranking users". */
export function requireScope(caller: Caller, scopes: Scope | readonly Scope[], action = 'This'): void {
  const accepted = typeof scopes === 'string' ? [scopes] : scopes;
  if (accepted.some((scope) => caller.scopes.has(scope))) return;
  throw new MeanderError('FORBIDDEN', `${action} needs a key with the scope ${accepted.join(' or ')}.`);
}

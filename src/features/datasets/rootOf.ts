import type { Domain } from './Domain.js';

/** The logged or time domain that a domain is computed from, which may be itself. */
export function rootOf(domain: Domain): Extract<Domain, { kind: 'logged' | 'time' }> {
  return 'source' in domain ? rootOf(domain.source) : domain;
}

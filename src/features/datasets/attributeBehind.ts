import type { Domain } from './Domain.js';

/** The attribute domain that a domain is, or is derived from. */
export function attributeBehind(domain: Domain): Extract<Domain, { kind: 'attribute' }> | null {
  if (domain.kind === 'derived') return attributeBehind(domain.source);
  return domain.kind === 'attribute' ? domain : null;
}

import { domainLabel } from './domainLabel';

export function factorLabel(domains: readonly string[]): string {
  return domains.map(domainLabel).join(' + ');
}

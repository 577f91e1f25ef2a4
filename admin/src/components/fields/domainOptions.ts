import type { Domain } from '../../api/useDataset';
import { domainLabel } from '../../text/domainLabel';

const origins: Record<Domain['kind'], string> = {
  LOGGED: 'Columns of the log',
  TIME: 'From the time',
  ATTRIBUTE: 'From the catalogue',
  DERIVED: 'Your ranges and groups',
};

export function domainOptions(domains: Domain[]) {
  return [...Map.groupBy(domains, ({ kind }) => origins[kind])].map(([group, members]) => ({
    group,
    items: members.map(({ name }) => ({ value: name, label: domainLabel(name) })),
  }));
}

import { describesPeople } from '../datasets/describesPeople.js';
import type { Domain } from '../datasets/Domain.js';
import { isPrivateIn } from '../datasets/isPrivateIn.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Caller } from '../keys/Caller.js';
import { requireScope } from '../keys/requireScope.js';
import type { Replica } from '../live/Replica.js';
import type { ChartSpec } from './ChartSpec.js';
import { mayNarrowBy } from './mayNarrowBy.js';
import { requireListingAccess } from './requireListingAccess.js';

/** Refuses a caller without READ whatever would reveal users or a private attribute, and keeps small groups from it. */
export function permittedChart(caller: Caller, replica: Replica, spec: ChartSpec): ChartSpec {
  if (caller.scopes.has('READ')) return spec;
  const { configuration } = replica;
  const { dataset } = configuration;
  const isSecret = (domain: Domain): boolean =>
    rootOf(domain).name === dataset.userDomain || isPrivateIn(dataset, domain);

  if (spec.personal) requireScope(caller, 'READ', 'A personal chart');
  if (isSecret(spec.domain)) requireScope(caller, 'READ', `A chart of "${spec.domain.name}"`);
  requireListingAccess(caller, configuration, spec.domain);
  for (const { domain } of spec.where)
    if (!mayNarrowBy(caller, replica, domain))
      requireScope(caller, 'READ', `A chart within "${domain.name}"`);
  return { ...spec, crowdsOnly: spec.where.some(({ domain }) => describesPeople(dataset, domain)) };
}

import { NONE } from '../../../engine/log/EventTable.js';
import type { Domain } from '../../datasets/Domain.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import type { EntityRef } from '../../entities/EntityRef.js';
import { exists } from '../../live/exists.js';
import { methods } from '../methods/methods.js';
import type { Model } from '../Model.js';
import type { UnusedEntity } from '../Ranking.js';
import type { Query } from './Query.js';

/** The given entities that matched no node, neither themselves nor through what they imply, and why. */
export function unusedEntities(
  model: Model,
  query: Query,
  isUsed: (seed: EntityRef) => boolean,
): UnusedEntity[] {
  const { replica, recipe } = model;
  const { catalogue, configuration } = replica;
  const isKnown = (domain: Domain, key: string): boolean => {
    if (domain.kind !== 'logged') return catalogue.hasComputed(domain, key);
    const code = catalogue.codeOf(domain, key);
    return code !== NONE && exists(replica, domain, code);
  };
  const reads = (domain: Domain, name: string): boolean =>
    domain.name === name || ('source' in domain && reads(domain.source, name));
  const isPersonal = methods[model.spec.settings.method].dependence !== 'none';

  return query.seeds
    .filter((seed) => !isUsed(seed))
    .map((seed) => {
      const { domain: name, key } = seed;
      const impliesKnown = (domain: Domain): boolean =>
        query
          .entitiesOf(domain)
          .some((entity) => entity.origins.includes(seed) && isKnown(domain, entity.key));
      const domains = [requireDomain(configuration.dataset, name), ...recipe.domains];
      if (!domains.some(impliesKnown)) return { domain: name, key, reason: 'UNKNOWN' };
      return {
        domain: name,
        key,
        reason: isPersonal && recipe.domains.some((domain) => reads(domain, name)) ? 'NO_NODE' : 'NO_FACTOR',
      };
    });
}

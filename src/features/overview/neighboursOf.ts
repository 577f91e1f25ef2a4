import { NONE } from '../../engine/log/EventTable.js';
import type { Domain } from '../datasets/Domain.js';
import type { EntityRef } from '../entities/EntityRef.js';
import { requireLoggedDomain } from '../entities/requireLoggedDomain.js';
import type { Replica } from '../live/Replica.js';
import { censusOf } from './censusOf.js';
import { type DomainValue, topValues } from './topValues.js';

/** The values of `domain` that share the most events with a logged entity. */
export async function neighboursOf(
  replica: Replica,
  entity: EntityRef,
  domain: Domain,
  first: number,
): Promise<DomainValue[]> {
  const { catalogue, configuration } = replica;
  const { id, name } = requireLoggedDomain(configuration.dataset, entity.domain, ['of', 'domain']);
  const code = catalogue.codeOf({ kind: 'logged', id, name }, entity.key);
  if (code === NONE || domain.name === name) return [];
  const census = await censusOf(replica, domain, { column: catalogue.columnOf(id), code });
  return (await topValues(census, first, '')).filter(({ eventCount }) => eventCount > 0);
}

import type { Domain } from '../datasets/Domain.js';
import { isPrivateIn } from '../datasets/isPrivateIn.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Caller } from '../keys/Caller.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import type { Replica } from '../live/Replica.js';

/**
 * Whether a caller may learn what is popular within one value of a domain. Within an address, a session or an invoice,
 * that is a person's history.
 */
export function mayNarrowBy(caller: Caller, replica: Replica, domain: Domain): boolean {
  if (caller.scopes.has('READ')) return true;
  const { dataset, recommenders } = replica.configuration;
  if (rootOf(domain).name === dataset.userDomain || isPrivateIn(dataset, domain)) return false;
  if (domain.kind === 'time' || domain.kind === 'attribute' || domain.name === dataset.itemDomain)
    return true;
  const isRead = recommenders.some(
    ({ name, target, factors }) =>
      mayUseRecommender(caller, name) &&
      (target === domain.name || factors.some(({ domains }) => domains.includes(domain.name))),
  );
  if (isRead) return true;
  if (domain.kind === 'logged') return hasFewValues(replica, domain);
  return domain.derivation.kind === 'ranges' || mayNarrowBy(caller, replica, domain.source);
}

/** At most the square root of the events that have one, and at most half the users, who may each have many events. */
function hasFewValues(replica: Replica, domain: Extract<Domain, { kind: 'logged' }>): boolean {
  const { catalogue, events } = replica;
  const { dataset } = replica.configuration;
  const { size } = catalogue.dictionaryOf(domain);
  const column = catalogue.columnOf(domain.id);
  let [values, filled] = [0, 0];
  for (let code = 0; code < size && values ** 2 <= events.size; code++) {
    const count = events.eventCountOf(column, code);
    if (count > 0) values++;
    filled += count;
  }
  const users =
    dataset.userDomain === null ? 0 : catalogue.dictionaryOf(requireDomain(dataset, dataset.userDomain)).size;
  return values ** 2 <= filled && (users === 0 || 2 * values <= users);
}

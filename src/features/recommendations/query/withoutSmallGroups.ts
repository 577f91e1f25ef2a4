import { NONE } from '../../../engine/log/EventTable.js';
import type { Match } from '../../../engine/walk/matchNodes.js';
import { limits } from '../../../platform/limits.js';
import { describesPeople } from '../../datasets/describesPeople.js';
import type { Domain } from '../../datasets/Domain.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { LiveGraph } from '../../live/LiveGraph.js';
import type { Replica } from '../../live/Replica.js';
import type { Query, QueryTerm } from './Query.js';
import { usersWithin } from './usersWithin.js';

/**
 * The node of a country with one customer leads straight to that person's history. So a query that may follow crowds
 * only loses each node with too few users behind it, unless it names them all, as it does for a user's own session.
 */
export function withoutSmallGroups(
  replica: Replica,
  graph: LiveGraph,
  query: Query,
  matches: Match<QueryTerm>[],
): Match<QueryTerm>[] {
  const { dataset } = replica.configuration;
  if (!query.crowdsOnly || dataset.userDomain === null) return matches;
  const userDomain = requireDomain(dataset, dataset.userDomain);
  if (userDomain.kind !== 'logged') return matches;
  const userColumn = replica.catalogue.columnOf(userDomain.id);
  const named = new Set(query.termsOf(userDomain).map(({ code }) => code));
  const { recipe } = graph;
  const singlesOut = (domain: Domain): boolean =>
    describesPeople(dataset, domain) && rootOf(domain).name !== recipe.target.name;

  const kept = matches.filter(({ factor, terms }) => {
    if (factor === NONE) return true;
    const domains = recipe.factors[factor].columns.map((column) => recipe.domains[column]);
    if (domains.some(({ name }) => name === userDomain.name) || !domains.some(singlesOut)) return true;
    const values = domains.map((domain, level) => ({ domain, code: terms[level].code }));
    const users = usersWithin(replica, graph, userColumn, values);
    return users.length >= limits.crowdUsers || users.every((user) => named.has(user));
  });
  if (kept.length === matches.length) return matches;
  const total = kept.reduce((sum, { mass }) => sum + mass, 0);
  return kept.map((match) => ({ ...match, mass: match.mass / total }));
}

import { LRUCache } from 'lru-cache';
import { localTimeIn } from '../../../compute/localTimeIn.js';
import { columnReader } from '../../../engine/durable/columnReader.js';
import { type EventTable, isRemoved, NONE } from '../../../engine/log/EventTable.js';
import { limits } from '../../../platform/limits.js';
import { attributeBehind } from '../../datasets/attributeBehind.js';
import type { Domain } from '../../datasets/Domain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { LiveGraph } from '../../live/LiveGraph.js';
import type { Replica } from '../../live/Replica.js';

interface Value {
  domain: Domain;
  code: number;
}

/** Following an entity's own events costs about this many steps of a scan for each. */
const CHAIN_COST = 16;
const KEPT_SEARCHES = 5000;

const searches = new WeakMap<LiveGraph, LRUCache<string, { users: Set<number>; searched: number }>>();

/**
 * The users behind the events that hold all these values and count in a graph, up to `limits.crowdUsers` of
 * them. Asking again costs a step per event added since, unless one was removed.
 */
export function usersWithin(
  replica: Replica,
  graph: LiveGraph,
  userColumn: number,
  values: readonly Value[],
): ReadonlySet<number> {
  const { catalogue, events } = replica;
  const { recipe } = graph;
  const table = events.snapshot();
  const readsAttribute = [recipe.target, ...values.map(({ domain }) => domain)].some(attributeBehind);
  const key = JSON.stringify([
    [userColumn, table.removals, readsAttribute && catalogue.revision],
    values.map(({ domain, code }) => [domain.name, code]),
  ]);
  let known = searches.get(graph);
  if (!known) searches.set(graph, (known = new LRUCache({ max: KEPT_SEARCHES })));
  const { users, searched } = known.get(key) ?? { users: new Set<number>(), searched: 0 };
  known.set(key, { users, searched: table.count });
  if (users.size === limits.crowdUsers || searched === table.count) return users;

  // Working out a part of the time is the slowest test.
  const tests = [...values, { domain: recipe.target, code: null }]
    .sort((a, b) => Number(rootOf(a.domain).kind === 'time') - Number(rootOf(b.domain).kind === 'time'))
    .map(({ domain, code }) => testFor(replica, table, domain, code));
  const { since, typeWeights } = recipe;
  const own = rarestEvents(replica, values, (table.count - searched) / CHAIN_COST);
  const steps = own?.length ?? table.count - searched;
  for (let step = 0; step < steps && users.size < limits.crowdUsers; step++) {
    const event = own ? own[step] : table.count - 1 - step;
    const user = table.codes[userColumn][event];
    if (user === NONE || !tests.every((test) => test(event)) || isRemoved(table, event)) continue;
    if (typeWeights.get(table.typeIds[event]) !== 0 && (since === null || table.times[event] >= since))
      users.add(user);
  }
  return users;
}

/** The events of the rarest logged value, unless there are more than `most`. */
function rarestEvents(
  { catalogue, events }: Replica,
  values: readonly Value[],
  most: number,
): number[] | null {
  const [rarest] = values
    .flatMap(({ domain, code }) =>
      domain.kind === 'logged' ? { column: catalogue.columnOf(domain.id), code } : [],
    )
    .map(({ column, code }) => ({ column, code, count: events.eventCountOf(column, code) }))
    .sort((a, b) => a.count - b.count);
  return rarest?.count <= most ? events.eventsOf(rarest.column, rarest.code) : null;
}

/** Whether an event has this value of a domain, or with null, any. */
function testFor(
  { catalogue, configuration }: Replica,
  table: EventTable,
  domain: Domain,
  code: number | null,
): (event: number) => boolean {
  const root = rootOf(domain);
  const key = code === null ? null : catalogue.dictionaryOf(domain).keys[code];
  // Per value of the root: 1 for yes, -1 for no, 0 until it is met.
  const verdicts = new Int8Array(domain.kind === 'logged' ? 0 : catalogue.dictionaryOf(root).size);
  const implies = (rootCode: number): boolean => {
    if (domain.kind === 'logged') return code === null || rootCode === code;
    verdicts[rootCode] ||= catalogue.keysOf(domain, rootCode).some((each) => each === (key ?? each)) ? 1 : -1;
    return verdicts[rootCode] === 1;
  };
  if (root.kind === 'logged') {
    const codes = table.codes[catalogue.columnOf(root.id)];
    return (event) => codes[event] !== NONE && implies(codes[event]);
  }
  const times = columnReader(table, { codes: root.name }, localTimeIn(configuration.dataset.timeZone));
  return (event) => {
    let holds = false;
    if (!Number.isNaN(table.times[event])) times.forEach(event, (part) => (holds = implies(part)));
    return holds;
  };
}

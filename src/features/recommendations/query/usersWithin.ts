import { LRUCache } from 'lru-cache';
import { localTimeIn } from '../../../compute/localTimeIn.js';
import { columnReader } from '../../../engine/durable/columnReader.js';
import { type EventTable, isRemoved, NONE } from '../../../engine/log/EventTable.js';
import { limits } from '../../../platform/limits.js';
import { attributeBehind } from '../../datasets/attributeBehind.js';
import type { Domain } from '../../datasets/Domain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { GraphRecipe } from '../../live/GraphRecipe.js';
import type { LiveGraph } from '../../live/LiveGraph.js';
import type { Replica } from '../../live/Replica.js';

interface Value {
  domain: Domain;
  code: number;
}

/** Following an entity's own events costs about this many steps of a scan for each. */
const CHAIN_COST = 16;
const KEPT_SEARCHES = 5000;

interface Search {
  /** Each user found, with an event that shows it. */
  witnesses: Map<number, number>;
  /** The size of the log, its removals and the catalogue's revision when it was last brought up to date. */
  searched: number;
  removals: number;
  revision: number;
}

const searches = new WeakMap<LiveGraph, LRUCache<string, Search>>();

/**
 * The users behind the events that hold all these values and count in a graph, up to `limits.crowdUsers` of
 * them. Asking again costs at most a step per event added since, unless one of the events found no longer counts, or
 * they are too few and attributes have changed.
 */
export function usersWithin(
  replica: Replica,
  graph: LiveGraph,
  userColumn: number,
  values: readonly Value[],
): number[] {
  const table = replica.events.snapshot();
  const { recipe } = graph;
  const readsAttribute = [recipe.target, ...values.map(({ domain }) => domain)].some(attributeBehind);
  const revision = readsAttribute ? replica.catalogue.revision : 0;
  const key = JSON.stringify([userColumn, values.map(({ domain, code }) => [domain.name, code])]);
  let known = searches.get(graph);
  if (!known) searches.set(graph, (known = new LRUCache({ max: KEPT_SEARCHES })));
  const now: Search = { witnesses: new Map(), searched: table.count, removals: table.removals, revision };
  const last = known.get(key) ?? { ...now, searched: 0 };
  const { witnesses } = last;
  known.set(key, { ...now, witnesses });
  const isCrowd = (): boolean => witnesses.size === limits.crowdUsers;
  const isUnchanged = last.removals === table.removals && last.revision === revision;
  if (isUnchanged && (isCrowd() || last.searched === table.count)) return [...witnesses.keys()];

  const counts = eventTest(replica, table, recipe, values);
  const before = witnesses.size;
  for (const [user, event] of witnesses) if (!counts(event)) witnesses.delete(user);
  if (isCrowd()) return [...witnesses.keys()];

  const unsearched =
    table.count - (witnesses.size < before || last.revision !== revision ? 0 : last.searched);
  const visit = (event: number): void => {
    const user = table.codes[userColumn][event];
    if (user !== NONE && !isCrowd() && counts(event)) witnesses.set(user, event);
  };
  // The newest events show most crowds, for a fraction of the cost of following the rarest value's.
  const rarest = rarestEntities(replica, values, unsearched / CHAIN_COST);
  const steps = rarest?.eventCount ?? unsearched;
  for (let step = 1; step <= steps && !isCrowd(); step++) visit(table.count - step);
  if (rarest) {
    for (const code of rarest.codes)
      if (!isCrowd()) replica.events.eventsOf(rarest.column, code).forEach(visit);
  }
  return [...witnesses.keys()];
}

/** The logged entities that are or have the value with the fewest events, unless it has more than `most`. */
function rarestEntities(
  { catalogue, events }: Replica,
  values: readonly Value[],
  most: number,
): { column: number; codes: Iterable<number>; eventCount: number } | undefined {
  const choices = values.flatMap(({ domain, code }) => {
    const root = rootOf(domain);
    if (root.kind !== 'logged' || domain.kind === 'derived') return [];
    const column = catalogue.columnOf(root.id);
    const codes =
      domain.kind === 'attribute'
        ? catalogue.columns[column].codesWith(domain.attribute, catalogue.dictionaryOf(domain).keys[code])
        : [code];
    let eventCount = 0;
    for (const each of codes) if ((eventCount += events.eventCountOf(column, each)) > most) return [];
    return { column, codes, eventCount };
  });
  return choices.sort((a, b) => a.eventCount - b.eventCount)[0];
}

/** Whether an event holds all these values, and counts in the recipe's graph. */
function eventTest(
  replica: Replica,
  table: EventTable,
  { target, since, typeWeights }: GraphRecipe,
  values: readonly Value[],
): (event: number) => boolean {
  // Working out a part of the time is the slowest test.
  const tests = [...values, { domain: target, code: null }]
    .sort((a, b) => Number(rootOf(a.domain).kind === 'time') - Number(rootOf(b.domain).kind === 'time'))
    .map(({ domain, code }) => testFor(replica, table, domain, code));
  return (event) =>
    tests.every((test) => test(event)) &&
    !isRemoved(table, event) &&
    typeWeights.get(table.typeIds[event]) !== 0 &&
    (since === null || table.times[event] >= since);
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

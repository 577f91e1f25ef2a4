import { timeParts } from '../../engine/log/timeParts.js';
import type { EventFilter } from '../../engine/statistics/EventFilter.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import { Dictionary } from '../live/Dictionary.js';
import type { Replica } from '../live/Replica.js';
import { hoursOf } from './hoursOf.js';
import { inSlices } from './inSlices.js';
import { perVersion } from './perVersion.js';

/** The values of a domain, with the number of events that have each. */
export interface Census {
  dictionary: Dictionary;
  /** The codes of the values that exist, whether or not they have an event. */
  codes: Int32Array;
  /** One for each of `codes`. */
  eventCounts: Int32Array;
  /** The events that have any value. */
  filledCount: number;
}

type Root = ReturnType<typeof rootOf>;

/** Costs a step per entity. Only a time domain or a filter takes a pass over the events, which a thread makes. */
export function censusOf(replica: Replica, domain: Domain, filter: EventFilter = null): Promise<Census> {
  const take = async (): Promise<Census> =>
    'source' in domain
      ? derive(replica, domain, await censusOf(replica, rootOf(domain), filter))
      : ofRoot(replica, domain, filter);
  return filter ? take() : perVersion(replica, `census ${domain.name}`, take);
}

async function ofRoot(replica: Replica, root: Root, filter: EventFilter): Promise<Census> {
  const dictionary = replica.catalogue.dictionaryOf(root);
  const counts = await countRoot(replica, root, filter);
  const isClosed = root.kind === 'time' && root.name !== 'year';
  const codes = new Int32Array(counts.length);
  let [length, filledCount] = [0, 0];
  await inSlices(counts.length, (code) => {
    if (counts[code] === 0 && !isClosed && !dictionary.details[code]?.listed) return;
    filledCount += counts[code];
    counts[length] = counts[code];
    codes[length++] = code;
  });
  return { dictionary, codes: codes.slice(0, length), eventCounts: counts.slice(0, length), filledCount };
}

async function countRoot(replica: Replica, root: Root, filter: EventFilter): Promise<Int32Array> {
  const { catalogue, events, compute } = replica;
  const counts = new Int32Array(catalogue.dictionaryOf(root).size);
  if (root.kind === 'time') {
    const hours = await hoursOf(replica, filter);
    await inSlices(hours.starts.length, (index) => {
      counts[timeParts[root.name].indexOf(new Date(hours.starts[index]))] += hours.counts[index];
    });
    return counts;
  }
  const column = catalogue.columnOf(root.id);
  if (filter)
    return compute.build(events.size, 'countCodes', events.snapshot(), column, counts.length, filter);
  for (let code = 0; code < counts.length; code++) counts[code] = events.eventCountOf(column, code);
  return counts;
}

async function derive({ catalogue }: Replica, domain: Domain, root: Census): Promise<Census> {
  const derivation = domain.kind === 'derived' ? domain.derivation : null;
  const named = derivation ? (derivation.kind === 'ranges' ? derivation.ranges : derivation.groups) : [];
  const dictionary = new Dictionary(named.map(({ name }) => name));
  const counts = named.map(() => 0);
  let filledCount = 0;
  await inSlices(root.codes.length, (index) => {
    const keys = catalogue.keysOf(domain, root.codes[index]);
    if (keys.length > 0) filledCount += root.eventCounts[index];
    for (const key of keys) {
      const code = dictionary.findOrAdd(key);
      counts[code] = (counts[code] ?? 0) + root.eventCounts[index];
    }
  });
  const eventCounts = Int32Array.from(counts);
  return { dictionary, codes: eventCounts.map((_, code) => code), eventCounts, filledCount };
}

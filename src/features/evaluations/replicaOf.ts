import { NONE } from '../../engine/log/EventTable.js';
import { createLogger } from '../../platform/createLogger.js';
import { Replica } from '../live/Replica.js';

/**
 * The dataset as it would be had only these events been recorded. Entities that none of them name do not exist in it,
 * and none is hidden, since hiding is news from a later day.
 */
export function replicaOf(source: Replica, events: readonly number[]): Replica {
  const { configuration, compute, catalogue } = source;
  const replica = new Replica(configuration, 0, compute, createLogger(), events.length);
  const table = source.events.snapshot();
  const columns = configuration.dataset.loggedDomains.map(({ id: domainId }) => {
    const column = catalogue.columnOf(domainId);
    return { domainId, from: table.codes[column], dictionary: catalogue.columns[column] };
  });
  const codes = new Int32Array(columns.length);
  for (const event of events) {
    columns.forEach(({ domainId, from, dictionary }, column) => {
      const code = from[event];
      codes[column] = code === NONE ? NONE : replica.catalogue.places.codeOf(dictionary.ids[code]);
      if (code === NONE || codes[column] !== NONE) return;
      const [id, details] = [dictionary.ids[code], dictionary.details[code]];
      replica.catalogue.place({ id, domainId, key: dictionary.keys[code], details });
      if (details) replica.catalogue.describe(id, { ...details, hidden: false });
      codes[column] = replica.catalogue.places.codeOf(id);
    });
    replica.events.append({
      codes,
      time: table.times[event],
      weight: table.weights[event],
      typeId: table.typeIds[event],
      rating: table.ratings?.[event] ?? NaN,
    });
  }
  return replica;
}

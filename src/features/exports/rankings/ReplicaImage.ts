import { Compute } from '../../../compute/Compute.js';
import { eventAt } from '../../../engine/log/eventAt.js';
import type { EventTable } from '../../../engine/log/EventTable.js';
import { createLogger } from '../../../platform/createLogger.js';
import type { Configuration } from '../../live/Configuration.js';
import type { Dictionary } from '../../live/Dictionary.js';
import { Replica } from '../../live/Replica.js';

/** A replica as it was loaded, in a form that can go to another thread. */
export interface ReplicaImage {
  configuration: Configuration;
  columns: Pick<Dictionary, 'keys' | 'ids' | 'details'>[];
  events: EventTable;
}

export const ReplicaImage = {
  of: ({ configuration, catalogue, events }: Replica): ReplicaImage => ({
    configuration,
    columns: catalogue.columns.map(({ keys, ids, details }) => ({ keys, ids, details })),
    events: events.snapshot(),
  }),

  /** A twin, whose entities and events are numbered alike, so that its graphs are too. It computes in place. */
  open({ configuration, columns, events }: ReplicaImage): Replica {
    const twin = new Replica(configuration, 0, new Compute(0), createLogger(), events.count);
    const { catalogue } = twin;
    for (const { id: domainId } of configuration.dataset.loggedDomains) {
      const { keys, ids, details } = columns[catalogue.columnOf(domainId)];
      ids.forEach((id, code) => {
        catalogue.place({ id, domainId, key: keys[code], details: details[code] });
        if (details[code]) catalogue.describe(id, details[code]);
      });
    }
    for (let event = 0; event < events.count; event++) twin.events.append(eventAt(events, event));
    return twin;
  },
};

import { NONE } from '../../engine/log/EventTable.js';
import { followsFrom } from '../../engine/evaluation/followsFrom.js';
import { liveEvents } from '../../engine/log/liveEvents.js';
import { anchorOf } from '../datasets/anchorOf.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Replica } from '../live/Replica.js';

/** The logged domains that follow from the target, such as an item's category. In a query they would give it away. */
export function revealingDomains({ catalogue, configuration, events }: Replica, target: Domain): string[] {
  const root = rootOf(target);
  if (root.kind !== 'logged') return [];
  const anchor = anchorOf(configuration.dataset, target);
  const table = events.snapshot();
  const targets = table.codes[catalogue.columnOf(root.id)];
  const named = liveEvents(table).filter((event) => targets[event] !== NONE);
  return configuration.dataset.loggedDomains
    .filter(({ name }) => name !== root.name && name !== anchor?.name)
    .filter(({ id }) => followsFrom(table.codes[catalogue.columnOf(id)], targets, named))
    .map(({ name }) => name);
}

import { NONE } from '../../../engine/log/EventTable.js';
import { selectEvents } from '../../../engine/log/selectEvents.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import type { Model } from '../Model.js';
import type { Query } from '../query/Query.js';

/**
 * Visits the targets that share an event with a user in the query, or with an item in it when users are ranked:
 * all of them if `excludeSeen`, and otherwise those whose event's type says never again.
 */
export function forEachSeen(
  model: Model,
  query: Query,
  excludeSeen: boolean,
  visit: (target: number) => void,
): void {
  const { catalogue, events, configuration } = model.replica;
  const { dataset } = configuration;
  const neverAgain = dataset.eventTypes
    .filter((type) => type.effect === 'NEVER_AGAIN')
    .map((type) => type.id);
  const anchorName = model.target.name === dataset.userDomain ? dataset.itemDomain : dataset.userDomain;
  if (anchorName === null || (!excludeSeen && neverAgain.length === 0)) return;
  const anchor = requireDomain(dataset, anchorName);
  if (anchor.kind !== 'logged') return;

  const table = events.snapshot();
  const histories = query
    .termsOf(anchor)
    .map(({ code }) => events.eventsOf(catalogue.columnOf(anchor.id), code));
  // `flat` would take longer than finding them.
  const all = ([] as number[]).concat(...histories);
  const indexes = excludeSeen ? all : all.filter((event) => neverAgain.includes(table.typeIds[event]));
  if (model.target.kind === 'logged') {
    const codes = table.codes[catalogue.columnOf(model.target.id)];
    for (const event of indexes) if (codes[event] !== NONE) visit(codes[event]);
  } else {
    const { codes, lists } = model.graph.observer.ofBatch(selectEvents(table, indexes)).columns[0]!;
    for (const code of lists?.values ?? codes) if (code !== NONE) visit(code);
  }
}

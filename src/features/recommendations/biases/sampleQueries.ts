import { NONE } from '../../../engine/log/EventTable.js';
import { seededRandom } from '../../../engine/random/seededRandom.js';
import type { Domain } from '../../datasets/Domain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { Model } from '../Model.js';
import { Query } from '../query/Query.js';

const TRIES_PER_QUERY = 20;

/**
 * Seeded queries that fill these domains as real events do. Where they name a user, users are drawn evenly, so that
 * the busiest do not speak for all.
 */
export function sampleQueries(model: Model, domains: readonly Domain[], count: number): Query[] {
  const { catalogue, events, configuration } = model.replica;
  const roots = [...new Set(domains.map(rootOf))];
  const logged = roots.filter((root) => root.kind === 'logged');
  const user = logged.find((root) => root.name === configuration.dataset.userDomain);
  const table = events.snapshot();
  const random = seededRandom(1);
  const below = (limit: number): number => Math.floor(random() * limit);

  const drawEvent = (): number | undefined => {
    if (!user) return table.count > 0 ? below(table.count) : undefined;
    const column = catalogue.columnOf(user.id);
    const history = events.eventsOf(column, below(catalogue.columns[column].size));
    return history[below(history.length)];
  };
  const queries: Query[] = [];
  for (let tries = count * TRIES_PER_QUERY; tries > 0 && queries.length < count; tries--) {
    const event = drawEvent();
    if (event === undefined) continue;
    const seeds = logged.flatMap(({ id, name }) => {
      const column = catalogue.columnOf(id);
      const code = table.codes[column][event];
      return code === NONE ? [] : [{ domain: name, key: catalogue.columns[column].keys[code], weight: 1 }];
    });
    const hasTime = roots.length > logged.length && !Number.isNaN(table.times[event]);
    queries.push(new Query(model.querySetting, seeds, hasTime ? new Date(table.times[event]) : null));
  }
  return queries;
}

import { NONE } from '../../../engine/log/EventTable.js';
import { seededRandom } from '../../../engine/random/seededRandom.js';
import type { Domain } from '../../datasets/Domain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { Seed } from '../../entities/EntityRef.js';
import type { Model } from '../Model.js';
import { Query } from '../query/Query.js';

const TRIES_PER_QUERY = 20;

export interface QueryShape {
  domains: readonly Domain[];
  /** How many of each it names, where it names any. */
  users: number;
  items: number;
}

/**
 * Seeded queries that fill some domains as real events do. Users are drawn evenly, so that the busiest do not speak
 * for all, and a basket is a run of one user's events.
 */
export function sampleQueries(model: Model, shape: QueryShape, count: number): Query[] {
  const { catalogue, events, configuration } = model.replica;
  const { userDomain, itemDomain } = configuration.dataset;
  const roots = [...new Set(shape.domains.map(rootOf))];
  const logged = roots.filter((root) => root.kind === 'logged');
  const table = events.snapshot();
  const random = seededRandom(1);
  const below = (limit: number): number => Math.floor(random() * limit);
  const userId = configuration.dataset.loggedDomains.find(({ name }) => name === userDomain)?.id;
  const userColumn = userId === undefined ? NONE : catalogue.columnOf(userId);

  const drawEvent = (): number | undefined => {
    if (!logged.some(({ name }) => name === userDomain))
      return table.count > 0 ? below(table.count) : undefined;
    const history = events.eventsOf(userColumn, below(catalogue.columns[userColumn].size));
    return history[below(history.length)];
  };
  const eventsFor = (domain: string, event: number): (number | undefined)[] => {
    if (domain === userDomain) return [event, ...Array.from({ length: shape.users - 1 }, drawEvent)];
    if (domain !== itemDomain || shape.items === 1) return [event];
    const user = userColumn === NONE ? NONE : table.codes[userColumn][event];
    const run =
      user === NONE ? Array.from({ length: shape.items }, drawEvent) : events.eventsOf(userColumn, user);
    const start = Math.max(0, Math.min(run.indexOf(event), run.length - shape.items));
    return run.slice(start, start + shape.items);
  };
  const seedsAt = (event: number): Seed[] =>
    logged.flatMap(({ id, name }) => {
      const column = catalogue.columnOf(id);
      const codes = eventsFor(name, event).map((each) =>
        each === undefined ? NONE : table.codes[column][each],
      );
      return [...new Set(codes)]
        .filter((code) => code !== NONE)
        .map((code) => ({ domain: name, key: catalogue.columns[column].keys[code], weight: 1 }));
    });

  const queries: Query[] = [];
  for (let tries = count * TRIES_PER_QUERY; tries > 0 && queries.length < count; tries--) {
    const event = drawEvent();
    if (event === undefined) continue;
    const hasTime = roots.length > logged.length && !Number.isNaN(table.times[event]);
    queries.push(
      new Query(model.querySetting, seedsAt(event), hasTime ? new Date(table.times[event]) : null),
    );
  }
  return queries;
}

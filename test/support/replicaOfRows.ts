import { Compute } from '../../src/compute/Compute.js';
import { Replica } from '../../src/features/live/Replica.js';
import { plainSpec } from '../../src/features/recommenders/plainSpec.js';
import { createLogger } from '../../src/platform/createLogger.js';
import type { Row } from './generatedLogs.js';

/** A dataset in memory alone, with a bare `items` recommender. Entities are numbered as the rows first name them. */
export function replicaOfRows(rows: Row[], derivedDomains = []) {
  const names = Object.keys(rows[0]).filter((name) => name !== 'time');
  const dataset = {
    id: 1,
    name: 'shop',
    timeZone: 'UTC',
    erasureSalt: 's',
    userDomain: 'user',
    itemDomain: 'item',
    loggedDomains: names.map((name, index) => ({ id: index + 1, name, attributes: [] })),
    derivedDomains,
    eventTypes: [],
  };
  const spec = plainSpec('item', [{ domains: ['user'], weight: 1 }]);
  const recommenders = [{ ...spec, name: 'items', version: 1, savedAt: new Date(0) }];
  const entities = new Map();
  const idOf = (column: number, key: string) => {
    const name = `${column} ${key}`;
    if (!entities.has(name)) entities.set(name, { id: entities.size + 1, domainId: column + 1, key });
    return entities.get(name).id;
  };
  const added = rows.map((row) => [
    names.map((name, column) => idOf(column, row[name])),
    row.time ? Date.parse(row.time) : null,
    1,
    null,
    null,
  ]);
  const replica = new Replica({ dataset, recommenders, biases: [] }, 0, new Compute(0), createLogger());
  replica.apply([{ added }], [...entities.values()]);
  return replica;
}

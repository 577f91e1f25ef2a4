import { seededRandom } from '../../src/engine/random/seededRandom.js';
import type { TestServer } from '../support/startServer.js';

export const recording = `mutation ($dataset: String!, $events: [EventInput!]!) {
  eventsRecord(dataset: $dataset, events: $events) { count userErrors { message } }
}`;

export const eventOf = (user: string, item: string, more = {}) => ({
  entities: [
    { domain: 'user', key: user },
    { domain: 'item', key: item },
  ],
  ...more,
});

export function randomEvents(count: number, users: number, items: number, seed = 1) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  return Array.from({ length: count }, () => eventOf(`u${below(users)}`, `i${below(items)}`));
}

/** One dataset of users and items, as one server sees it. `try…` gives the whole answer, errors included. */
export function shopAt(server: TestServer, dataset = 'shop') {
  async function mutate(name: string, args: string) {
    const { [name]: payload } = await server.data(`mutation { ${name}(${args}) { userErrors { message } } }`);
    if (payload.userErrors.length > 0) throw new Error(payload.userErrors[0].message);
  }
  const shop = {
    change: (name: string, args: string) => mutate(name, `dataset: "${dataset}", ${args}`),

    async create(events = randomEvents(200, 20, 30)) {
      const roles = 'domains: ["user", "item"], userDomain: "user", itemDomain: "item"';
      await mutate('datasetCreate', `input: { name: "${dataset}", ${roles} }`);
      for (let start = 0; start < events.length; start += 10_000)
        await shop.record(events.slice(start, start + 10_000));
      return shop;
    },

    tryRecord: (events: object[], key?: string) => server.request(recording, { dataset, events }, key),

    async record(events: object[]): Promise<number> {
      const { eventsRecord } = await server.data(recording, { dataset, events });
      if (eventsRecord.userErrors.length > 0) throw new Error(eventsRecord.userErrors[0].message);
      return eventsRecord.count;
    },

    save: (name: string, settings = '', factors = '{ domains: ["user"], weight: 1 }') =>
      shop.change(
        'recommenderSave',
        `input: { name: "${name}", target: "item", factors: [${factors}], ${settings} }`,
      ),

    hide: (item: string) => shop.change('entitiesHide', `entities: [{ domain: "item", key: "${item}" }]`),

    erase: (user: string) => shop.change('entityDelete', `entity: { domain: "user", key: "${user}" }`),

    rankingOf: (user: string, recommender = 'items') => `{
      recommend(
        dataset: "${dataset}", recommender: "${recommender}", query: [{ domain: "user", key: "${user}" }]
        options: { precision: EXACT, first: 10 }
      ) { results { key score source } unknown { key } recommenderVersion }
    }`,

    tryRank: (user: string, key?: string) => server.request(shop.rankingOf(user), {}, key),

    rank: async (user: string, recommender?: string) =>
      (await server.data(shop.rankingOf(user, recommender))).recommend,

    knows: async (user: string) => (await shop.rank(user)).unknown.length === 0,
  };
  return shop;
}

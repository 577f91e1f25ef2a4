import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { DateTime } from 'luxon';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { importEvents } from '../../../src/features/imports/importEvents.js';
import { scratchFiles } from '../../support/scratchFiles.js';
import { startServer, type TestServer } from '../../support/startServer.js';

const zone = 'America/New_York';
const random = seededRandom(4);
const skewed = (count: number) => Math.floor(count * random() ** 3);
// Enough events that threads do the counting. They span a change of the clocks.
let events = Array.from({ length: 52_000 }, (_, index) => {
  const time = Date.UTC(index < 3 ? 1999 : 2024, 1, 1) + Math.floor(random() * 60 * 1440) * 60_000;
  return {
    user: `u${skewed(300)}`,
    item: `i${skewed(200)}`,
    temp: index % 4 ? `${skewed(40) - 5}` : '',
    time,
  };
});
type Event = (typeof events)[0];
const genres: Record<string, string[]> = { i0: ['jazz', 'soul'], i1: ['jazz'], unplayed: ['polka'] };
const local = new Map(events.map(({ time }) => [time, DateTime.fromMillis(time, { zone })]));
const valuesIn: Record<string, (event: Event) => string[]> = {
  user: ({ user }) => [user],
  item: ({ item }) => [item],
  temp: ({ temp }) => (temp ? [temp] : []),
  hour: ({ time }) => [String(local.get(time)!.hour)],
  'item.genre': ({ item }) => genres[item] ?? [],
  feel: ({ temp }) => (temp && Number(temp) < 0 ? ['cold'] : []),
};

function tally(keys: string[]) {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts]
    .map(([key, eventCount]) => ({ key, eventCount }))
    .sort((a, b) => b.eventCount - a.eventCount || (a.key < b.key ? -1 : 1));
}

const write = scratchFiles();
let server: TestServer;
const overview = async (fields: string, dataset = 'log') =>
  (await server.data(`{ overview(dataset: "${dataset}") { ${fields} } }`)).overview;
const domain = async (name: string, fields: string) =>
  (await overview(`domain(name: "${name}") { ${fields} }`)).domain;

beforeAll(async () => {
  server = await startServer();
  const rows = events.map(({ user, item, temp, time }) => [user, item, temp, new Date(time).toJSON()]);
  const path = write(['user,item,temp,time', ...rows].join('\n'));
  await importEvents(server.db, path, { dataset: 'log', timeZone: zone });
  const entities = Object.entries(genres).map(([key, genre]) => ({
    domain: 'item',
    key,
    label: `Ünder ${key}`,
    attributes: { genre },
  }));
  const saved = await server.data(
    `mutation ($entities: [EntityInput!]!) {
      entitiesUpsert(dataset: "log", entities: $entities) { userErrors { message } }
      derivedDomainSave(dataset: "log", input: { name: "feel", source: "temp", ranges: [{ name: "cold", to: 0 }] }) { userErrors { message } }
      datasetCreate(input: { name: "empty", domains: ["user", "item"] }) { userErrors { message } }
    }`,
    { entities },
  );
  expect(Object.values(saved)).toEqual(Array(3).fill({ userErrors: [] }));
  // Figures that were computed before an erasure must not outlive it.
  await overview('timeline { unit } domains { valueCount }');
  await server.data(
    'mutation { entityDelete(dataset: "log", entity: { domain: "user", key: "u7" }) { count } }',
  );
  events = events.filter(({ user }) => user !== 'u7');
});
afterAll(() => server.stop());

test.each(Object.keys(valuesIn))('the size, coverage, values, tail and neighbours of %s', async (name) => {
  const expected = tally(events.flatMap(valuesIn[name]));
  const figures = await domain(
    name,
    `valueCount coverage values(first: 1000) { key eventCount } top: values(first: 1) { key eventCount }
     longTail { rank eventCount cumulativeShare } neighbours(of: { domain: "user", key: "u3" }, first: 5) { key eventCount }`,
  );
  const unused = { item: 'unplayed', 'item.genre': 'polka' }[name];
  expect(figures.values).toEqual([...expected, ...(unused ? [{ key: unused, eventCount: 0 }] : [])]);
  expect(figures.top).toEqual([expected[0]]);
  expect(figures.valueCount).toBe(figures.values.length);
  expect(figures.coverage).toBe(
    events.filter((event) => valuesIn[name](event).length).length / events.length,
  );

  const sum = (count: number) =>
    expected.slice(0, count).reduce((total, value) => total + value.eventCount, 0);
  expect(figures.longTail.at(-1).rank).toBe(expected.length);
  for (const { rank, ...point } of figures.longTail) {
    expect(point).toEqual({
      eventCount: expected[rank - 1].eventCount,
      cumulativeShare: sum(rank) / sum(Infinity),
    });
  }
  const shared = tally(events.filter(({ user }) => user === 'u3').flatMap(valuesIn[name]));
  expect(figures.neighbours).toEqual(name === 'user' ? [] : shared.slice(0, 5));
});

test('a search reads keys and labels in any case, and puts the very key first', async () => {
  const keys = async (name: string, search: string) =>
    (await domain(name, `values(search: "${search}", first: 3) { key }`)).values.map(({ key }) => key);
  expect(await keys('item', 'üNDER')).toEqual(['i0', 'i1', 'unplayed']);
  expect(await keys('temp', '5')).toEqual(['5', '-5', '15']);
  expect(await keys('dow', 'SU')).toEqual(['sun']);
  expect(await keys('user', '.*')).toEqual([]);
});

test("the timeline counts the zone's days, and leaves out strays", async () => {
  const { timeline } = await overview(
    'timeline { unit strayCount untimedCount buckets { start eventCount } }',
  );
  const recent = events.filter(({ time }) => time > Date.UTC(2000));
  const days = tally(recent.map(({ time }) => local.get(time)!.startOf('day').toJSDate().toJSON()));
  expect(timeline).toEqual({
    unit: 'DAY',
    strayCount: events.length - recent.length,
    untimedCount: 0,
    buckets: days
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ key, eventCount }) => ({ start: key, eventCount })),
  });
});

test('a histogram has round bins that hold what a range would', async () => {
  const { histogram } = await domain('temp', 'histogram(bins: 10) { min max bins { from to eventCount } }');
  expect(histogram).toMatchObject({ min: -5, max: 34 });
  expect(histogram.bins.map(({ from }) => from)).toEqual([-5, 0, 5, 10, 15, 20, 25, 30]);
  for (const { from, to, eventCount } of histogram.bins)
    expect(eventCount).toBe(events.filter(({ temp }) => temp && +temp >= from && +temp < to).length);
  expect(await domain('user', 'histogram { min }')).toEqual({ histogram: null });
});

test('the factors of a draft and of a saved recommender are measured', async () => {
  const sizeOf = (domains: string[]) => {
    const nodesOf = (event: Event) =>
      domains.reduce(
        (nodes, name) => nodes.flatMap((node) => valuesIn[name](event).map((key) => `${node}/${key}`)),
        [''],
      );
    return {
      domains,
      nodes: new Set(events.flatMap(nodesOf)).size,
      edges: new Set(events.flatMap((event) => nodesOf(event).map((node) => `${node}>${event.item}`))).size,
      coverage: events.filter((event) => nodesOf(event).length).length / events.length,
    };
  };
  const sets = [['user'], ['user', 'feel'], ['hour', 'item.genre']];
  const draft = { name: 'draft', target: 'item', factors: sets.map((domains) => ({ domains, weight: 1 })) };
  const { draftFactorSizes, dataset } = await server.data(
    `query ($draft: RecommenderInput!) {
      draftFactorSizes(dataset: "log", draft: $draft) { domains nodes edges coverage }
      dataset(name: "log") { recommenders { name factorSizes { domains nodes edges coverage } } }
    }`,
    { draft },
  );
  expect(draftFactorSizes).toEqual(draftFactorSizes.map(({ domains }) => sizeOf(domains)));
  expect(draftFactorSizes.map(({ domains }) => domains.toSorted())).toEqual(
    sets.map((set) => set.toSorted()),
  );
  const { factorSizes } = dataset.recommenders.find(({ name }) => name === 'items');
  expect(factorSizes).toContainEqual(sizeOf(['user']));
});

test('an empty dataset has figures too', async () => {
  const fields =
    'valueCount coverage values { key } longTail { rank } histogram { min } neighbours(of: { domain: "user", key: "x" }) { key }';
  expect(
    await overview(`eventCount timeline { buckets { start } } domain(name: "item") { ${fields} }`, 'empty'),
  ).toEqual({
    eventCount: 0,
    timeline: { buckets: [] },
    domain: { valueCount: 0, coverage: 0, values: [], longTail: [], histogram: null, neighbours: [] },
  });
});

test("traffic counts a dataset's rankings and their failures", async () => {
  const rank = (recommender: string) =>
    server.request(
      `{ recommend(dataset: "log", recommender: "${recommender}", query: [{ domain: "user", key: "u1" }]) { __typename } }`,
    );
  for (const recommender of ['items', 'items', 'missing']) await rank(recommender);
  const { log, empty } = await server.data(
    '{ log: traffic(dataset: "log") { requests errors p50 } empty: traffic(dataset: "empty") { requests p50 } }',
  );
  expect(log).toEqual({ requests: 3, errors: 1, p50: expect.any(Number) });
  expect(empty).toEqual({ requests: 0, p50: null });
});

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { demoTime } from '../support/demoTime.js';
import { startServer, type TestServer } from '../support/startServer.js';
import { pages } from './pages.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ demo: true });
});
afterAll(() => server.stop());

/** A ranking without `at` would follow the hour and the weekday of the test's run. */
const requestOf = (name) =>
  pages
    .get('docs/applications.md')!
    .find((each) => each.startsWith(`query ${name} `))!
    .replace(
      /recommend(InContext|ForGroup|FromItems)\((?![^)]*\bat:)/g,
      `$&at: "${demoTime.toISOString()}", `,
    );
const run = (name) => server.data(requestOf(name));
const keysOf = ({ results }) => results.map(({ key }) => key);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const isJazz = ({ attributes }) => attributes.genre.includes('jazz');
const countOf = ({ results }, holds) => results.filter(({ entity }) => holds(entity)).length;
const inMood = (ranking, ...moods) => countOf(ranking, ({ attributes }) => moods.includes(attributes.mood));
const tracks = ['slow-meadow', 'misty-orchard'];

/** The tracks of a listener's events, skips aside. */
async function playsOf(key) {
  const [{ plays }] = await server.db.sql`
    SELECT json_agg(json_build_object('key', track.key, 'attributes', track.attributes)) AS plays
    FROM entity listener
    JOIN event ON listener.id = ANY (entity_ids)
    JOIN event_type ON event_type.id = type_id AND event_type.name <> 'skip'
    JOIN entity track ON track.id = ANY (entity_ids) AND track.attributes ? 'genre'
    WHERE listener.key = ${key}`;
  return plays;
}
const genreShare = async (key, genre) =>
  mean((await playsOf(key)).map(({ attributes }) => Number(attributes.genre.includes(genre))));

test("a group's list serves both members, and LEAST_MISERY lifts the less happy one", async () => {
  const { merged, fair } = await run('Group');
  for (const member of [0, 1]) {
    expect(
      Math.min(...merged.results.map(({ memberRanks }) => memberRanks[member].rank)),
    ).toBeLessThanOrEqual(3);
  }
  const misery = ({ results }) =>
    mean(results.map(({ memberRanks }) => Math.min(...memberRanks.map(({ score }) => score))));
  expect(misery(fair)).toBeGreaterThan(misery(merged));
});

test('the audience for jazz tracks likes jazz, and has not played them', async () => {
  const audience = keysOf((await run('Audience')).recommendAudience);
  expect(audience).toHaveLength(10);
  // Jazz is one genre of eight.
  expect(mean(await Promise.all(audience.map((key) => genreShare(key, 'jazz'))))).toBeGreaterThan(0.25);
  const played = (await Promise.all(audience.map(playsOf))).flat();
  expect(played.filter(({ key }) => tracks.includes(key))).toEqual([]);
});

test('jazz tracks lead to other jazz tracks', async () => {
  const { recommendFromItems } = await run('FromItems');
  expect(countOf(recommendFromItems, isJazz)).toBeGreaterThanOrEqual(5);
  expect(keysOf(recommendFromItems).filter((key) => tracks.includes(key))).toEqual([]);
});

test("friends share the listener's favourite genre, and tracks that both have played", async () => {
  const { results } = (await run('Friends')).recommendFriends;
  const own = await playsOf('amber-otter');
  const timesOf = (genre) => own.filter(({ attributes }) => attributes.genre[0] === genre).length;
  const [favourite] = [...new Set(own.map(({ attributes }) => attributes.genre[0]))].sort(
    (a, b) => timesOf(b) - timesOf(a),
  );
  expect(mean(await Promise.all(results.map(({ key }) => genreShare(key, favourite))))).toBeGreaterThan(0.25);
  for (const { key, explanation } of results) {
    const [from, track, to] = explanation.paths[0].nodes.map(({ entities }) => entities[0].key);
    expect([from, to]).toEqual(['amber-otter', key]);
    for (const plays of [own, await playsOf(key)]) expect(plays.map((play) => play.key)).toContain(track);
  }
});

test('the jazz bias adds about two jazz tracks to a page, on average', async () => {
  const { entities } = await server.data(
    '{ entities(dataset: "demo", domain: "user", first: 40) { nodes { key } } }',
  );
  const gains: number[] = [];
  for (const { key } of entities.nodes) {
    const { plain, jazz } = await server.data(requestOf('Bias').replaceAll('jade-lynx', key));
    gains.push(countOf(jazz, isJazz) - countOf(plain, isJazz));
  }
  expect(Math.abs(mean(gains) - 2)).toBeLessThan(1);
});

test("a curator's bias brings in their tracks, up to its cap", async () => {
  const { plain, curated } = await run('Bias');
  const brought = keysOf(curated).filter((key) => !keysOf(plain).includes(key));
  expect(curated.biases).toEqual([{ name: 'curator', results: brought.length }]);
  expect([1, 2, 3]).toContain(brought.length);
  expect((await playsOf('amber-otter')).map(({ key }) => key)).toEqual(expect.arrayContaining(brought));
});

test('context changes the mood of the results', async () => {
  const { gym, work, night } = await run('Context');
  expect(inMood(gym, 'energetic')).toBeGreaterThanOrEqual(inMood(work, 'energetic') + 3);
  expect(inMood(work, 'focused')).toBeGreaterThanOrEqual(inMood(gym, 'focused') + 3);
  expect(inMood(night, 'calm', 'wistful')).toBeGreaterThan(inMood(gym, 'calm', 'wistful'));
  expect(night.unused).toEqual([]);
});

test('the request that the server prints gives five labelled tracks', async () => {
  const { query } = JSON.parse(/-d '(.*)'/.exec(server.output.stdout)![1]);
  expect((await server.data(query)).recommendInContext.results).toEqual(
    Array(5).fill({ score: expect.any(Number), entity: { label: expect.stringContaining(', by ') } }),
  );
});

import { expect, test } from '@jest/globals';
import { generateDemo } from '../../../src/features/demo/generateDemo.js';

const now = new Date('2024-06-15T10:00:00Z');
const demo = generateDemo(now);
const tracks = new Map(demo.tracks.map((track) => [track.key, track]));
const rows = demo.events.map(({ entities, time }) => {
  const keys = Object.fromEntries(entities.map(({ domain, key }) => [domain, key]));
  return { ...keys, time, track: tracks.get(keys.item) };
});
const shareOf = (some, holds) => some.filter(holds).length / some.length;

test('the same moment gives the same log, which covers the year up to it', () => {
  expect(JSON.stringify(generateDemo(now)) === JSON.stringify(demo)).toBe(true);
  const daysAgo = [rows[0], rows.at(-1)].map(({ time }) => Math.floor((now - time) / 86_400_000));
  expect(daysAgo[0]).toBeGreaterThanOrEqual(360);
  expect(daysAgo[0]).toBeLessThanOrEqual(365);
  expect(daysAgo[1]).toBe(0);
});

test('every track and listener has its own key, and events', () => {
  expect(new Set(rows.map(({ item }) => item)).size).toBe(demo.tracks.length);
  expect(new Set(rows.map(({ user }) => user)).size).toBe(demo.listeners.length);
});

test.each([
  ['energetic', 'at the gym', ({ place }) => place === 'gym'],
  ['focused', 'at work', ({ place }) => place === 'work'],
  ['wistful', 'in the rain', ({ weather }) => weather === 'rainy'],
  ['calm', 'at night', ({ time }) => time.getUTCHours() < 6],
  ['festive', 'on Saturdays', ({ time }) => time.getUTCDay() === 6],
])('%s tracks are over twice as common %s', (mood, _, applies) => {
  const hasMood = ({ track }) => track.mood === mood;
  const otherwise = rows.filter((row) => !applies(row));
  expect(shareOf(rows.filter(applies), hasMood)).toBeGreaterThan(2 * shareOf(otherwise, hasMood));
});

test('every listener mostly hears their two genres of the eight', () => {
  for (const { key, favouriteGenres } of demo.listeners) {
    const own = rows.filter(({ user }) => user === key);
    expect(
      shareOf(own, ({ track }) => track.genres.some((genre) => favouriteGenres.includes(genre))),
    ).toBeGreaterThan(0.6);
  }
});

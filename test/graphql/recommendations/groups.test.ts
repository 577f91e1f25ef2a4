import { beforeEach, expect, test } from '@jest/globals';
import { expectScores } from '../../support/oracle/expectScores.js';
import { expectAlike } from '../../support/ranking/expectAlike.js';
import { fillSample, items, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const users = ['u0', 'u5', 'u10'];
const strategies = ['WALK', 'LEAST_MISERY', 'BORDA'];
const ask = (args, call?) => site.ask('recommendForGroup', { users, options: whole, ...args }, call);
/** Each member's scores for every item, seen or not. */
const ballots = (oracle = site.oracle()) =>
  users.map((key) => oracle.scoresFrom(oracle.restartOf({ query: [user(key)] })));
const placeIn = (ballot, key, among = items) =>
  1 + among.filter((other) => ballot.get(other) > ballot.get(key)).length;

function expectEach(ranking, scoreOf) {
  const seen = site.oracle().barred({ query: users.map(user) });
  expect(keysOf(ranking).sort()).toEqual(items.filter((key) => !seen.has(key)).sort());
  for (const { key, score } of ranking.results) expect(score).toBeCloseTo(scoreOf(key), 8);
}

test('WALK restarts at each member by weight', async () => {
  const weights = [5, 1, 0.5];
  const query = users.map((key, index) => ({ ...user(key), weight: weights[index] }));
  expectScores(await ask({ weights }), site.oracle(), { query });
});

test('LEAST_MISERY takes the lowest score, and a heavier member objects more', async () => {
  const [a, b, c] = ballots();
  expectEach(await ask({ strategy: 'LEAST_MISERY' }), (key) =>
    Math.min(a.get(key)!, b.get(key)!, c.get(key)!),
  );
  expectEach(await ask({ strategy: 'LEAST_MISERY', weights: [4, 1, 1] }), (key) =>
    Math.min(a.get(key)! / 2, b.get(key)! * 2, c.get(key)! * 2),
  );
});

test('BORDA adds up weighted places', async () => {
  const [all, weights] = [ballots(), [3, 2, 1]];
  expectEach(await ask({ strategy: 'BORDA', weights }), (key) =>
    all.reduce(
      (points, ballot, index) => points + ((weights[index] / 6) * (25 - placeIn(ballot, key))) / 24,
      0,
    ),
  );
});

test.each(strategies)("under %s, memberRanks gives each member's own place and score", async (strategy) => {
  const ranking = await ask({ strategy }, { fields: 'memberRanks { user rank score }' });
  const all = ballots();
  for (const { key, memberRanks } of ranking.results) {
    expect(memberRanks).toEqual(
      all.map((ballot, index) => ({
        user: users[index],
        rank: placeIn(ballot, key, keysOf(ranking)),
        score: expect.closeTo(ballot.get(key)!, 8),
      })),
    );
  }
});

test.each(strategies)('under %s, an unknown or repeated member changes nothing', async (strategy) => {
  const plain = await ask({ strategy });
  const args = { strategy, users: ['stranger', ...users, 'u0'] };
  expectAlike(await ask(args), plain);
  const { unknown, results } = await ask(args, { fields: 'memberRanks { user rank }' });
  expect([unknown, results[0].memberRanks[0]]).toEqual([
    [user('stranger')],
    { user: 'stranger', rank: null },
  ]);
});

test.each(strategies)('under %s, a merged visitor is their user, and counts once', async (strategy) => {
  await site.record([pair('visitor', 'i20')]);
  await site.merge('visitor', 'u0');
  const plain = await ask({ strategy });
  expectAlike(await ask({ strategy, users: ['visitor', 'u5', 'u10'] }), plain);
  expectAlike(await ask({ strategy, users: ['visitor', ...users] }), plain);
});

test.each(strategies)("under %s, a group of one has that user's order", async (strategy) => {
  expect(keysOf(await ask({ strategy, users: ['u0'] }))).toEqual(
    keysOf(await site.recommend([user('u0')], whole)),
  );
});

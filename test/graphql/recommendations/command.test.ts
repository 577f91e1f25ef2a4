import { beforeEach, expect, test } from '@jest/globals';
import { expectScores } from '../../support/oracle/expectScores.js';
import { factor, fillSample, pair } from '../../support/ranking/sample.js';
import type { Site } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const run = (...args) => site.log.server.cli(['recommend', '--dataset', site.log.shop.name, ...args]);

test('meander recommend --json gives exact scores', async () => {
  const [at, bias] = ['2024-01-05T12:00:00Z', { entities: [item('i20')], strength: 0.2 }];
  await site.record([pair('a=b', 'i5', { time: at })]);
  await site.saveBias({ name: 'push', ...bias });
  await site.save('home', { target: 'item', factors: [factor('user'), factor('dow')] });
  const options = ['--recommender', 'home', '--first', '100', '--at', at, '--bias', 'push', '--json'];
  const ranking = JSON.parse((await run(...options, 'user=a=b', 'USER=u0', 'item=absent')).stdout);
  expectScores(ranking, site.oracle('home'), { query: [user('a=b'), user('u0')], at, biases: [bias] });
  expect(ranking.unknown).toEqual([item('absent')]);
});

test('the table goes to standard output, and notes to standard error', async () => {
  const { results } = await site.recommend([user('u0')]);
  await site.log.upsert({ ...item(results[0].key), label: 'Best' });
  const { stdout, stderr, code } = await run('user=u0', 'user=stranger');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ +/).join(' ')),
  ).toEqual([
    'rank key score source label',
    ...results.map(
      ({ key, score }, place) => `${place + 1} ${key} ${score.toPrecision(4)} model${place ? '' : ' Best'}`,
    ),
  ]);
  expect([code, stderr]).toEqual([0, 'user="stranger" is not in the dataset.\n']);
});

test.each([
  [['u0'], 'DOMAIN=KEY'],
  [['person=u0'], 'temperature'],
  [['--first', 'many', 'user=u0'], 'first'],
])('%j fails, and says why', async (args, cause) => {
  expect(await run(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

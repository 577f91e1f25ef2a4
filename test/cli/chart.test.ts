import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { runCli } from '../support/runCli.js';
import { scratchFiles } from '../support/scratchFiles.js';

const save = scratchFiles();
let database: TestDatabase;
const run = (line: string) => runCli(line.split(' '), { DATABASE_URL: database.url });
const json = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout);

beforeAll(async () => {
  database = await createTestDatabase();
  // Two tastes that share no item. Each year, six people choose all of the first one's items, and five the second's.
  const rows = [2001, 2002, 2003].flatMap((year) =>
    Array.from({ length: 11 }, (_, user) =>
      [1, 2, 3, 4].map((item) => `u${user},${user < 6 ? 'folk' : 'jazz'}${item},${year}`),
    ).flat(),
  );
  await Promise.all([
    run(`import ${save(['user,item,time', ...rows].join('\n'))} --dataset tastes --time-zone Asia/Tokyo`),
    run(`import ${save('user,item\nann,tea')} --dataset timeless`),
  ]);
}, 60_000);
afterAll(() => database.drop());

test("chart prints each period of the log, or a durable list in the dataset's zone", async () => {
  expect(await run('chart --dataset tastes --period year -k 1 user=u9')).toMatchObject({
    stdout: [
      'period  rank  key    score',
      ...[1, 2, 3].map((year) => `200${year}    1     jazz1  1`),
      '',
    ].join('\n'),
    stderr: '3 years, 2001 to 2003 (Asia/Tokyo).\n',
  });
  expect(
    await json('chart --dataset tastes --period year --k 1 --from 2002 --to 2003-06-01 --durability 1'),
  ).toEqual({
    window: { from: '2001-12-31T15:00:00.000Z', to: '2003-12-31T15:00:00.000Z', periods: 2, widened: true },
    results: [{ key: 'folk1', label: null, periods: 2 }],
  });
}, 60_000);

test('chart shows a history, and joins personal charts', async () => {
  const { results } = await json(
    'chart --dataset tastes --period year --from 2003 --to 2005 --history jazz1',
  );
  expect(results).toEqual([
    { period: '2003', rank: 5, score: 5 },
    { period: '2004', rank: null, score: null },
  ]);
  const joined = await json('chart --dataset tastes -k 1 --user u9 --aggregate');
  expect(joined.results).toMatchObject(
    ['BORDA', 'MEDIAN', 'MC4'].map((method) => ({ method, key: 'jazz1' })),
  );
}, 60_000);

test.each([
  ['--from yesterday', /--from takes a year/],
  ['--period decade', /Choose from: day/],
  ['--mix 1', /--mix needs --user/],
])('chart refuses %s', async (flags, message) => {
  expect(await run(`chart --dataset tastes ${flags}`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

test("the experiments give a planted log's known figures", async () => {
  const { similarUsers, charts } = await json(
    'chart-experiments --dataset tastes --period year -k 4 --sample 1 --clusters 2',
  );
  expect(similarUsers.methods.slice(0, 2)).toMatchObject(Array(2).fill({ similarUsers: 1, hiddenItems: 1 }));
  expect(charts.precision.methods).toMatchObject(Array(5).fill({ map: 1 }));
  expect(charts.race).toMatchObject({ windows: 5, equal: 5, bordaTau: 1 });

  const { personal } = (await json('chart-experiments --dataset tastes --period year -k 4')).charts;
  expect(personal).toMatchObject({ users: 11, charted: '2002', foretold: '2003' });
  expect(personal.mixes.map(({ map }) => map)).toEqual([6 / 11, 1, 1].map((map) => expect.closeTo(map, 9)));
}, 60_000);

test('both commands answer on a log without times', async () => {
  expect(await run('chart --dataset timeless')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/no event with a time/),
  });
  expect(await run('chart-experiments --dataset timeless')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/no event has a time/),
  });
}, 60_000);

test('the experiments answer on a log without users', async () => {
  await run(`import ${save('name,year\nann,2001\nann,2002')} --dataset names --item name --time year`);
  expect(await json('chart-experiments --dataset names')).toMatchObject({
    similarUsers: null,
    charts: {
      period: 'DAY',
      personal: null,
      precision: { periods: [{ averagePrecision: 1 }] },
      race: { equal: 5 },
    },
  });
}, 60_000);

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { saveBias } from '../../src/features/biases/saveBias.js';
import { requireDataset } from '../../src/features/datasets/requireDataset.js';
import { findDataset } from '../../src/features/datasets/store/findDataset.js';
import { setHidden } from '../../src/features/entities/setHidden.js';
import { mergeUser } from '../../src/features/privacy/mergeUser.js';
import { scratchFiles } from '../support/scratchFiles.js';
import { startServer, type TestServer } from '../support/startServer.js';

const save = scratchFiles();
let source: TestServer;
let target: TestServer;
beforeAll(
  async () => void ([source, target] = await Promise.all([startServer({ demo: true }), startServer()])),
);
afterAll(() => Promise.all([source.stop(), target.stop()]));

test('a whole dataset gives equal rankings on another server, and one that is cut short leaves nothing', async () => {
  const { db } = source;
  const dataset = await requireDataset(db, 'demo');
  const keysOf = async (name) =>
    (await db.prisma.entity.findMany({ where: { domain: { name } }, orderBy: { id: 'asc' }, take: 6 })).map(
      ({ key }) => key,
    );
  const [users, items] = [await keysOf(dataset.userDomain), await keysOf(dataset.itemDomain)];
  await mergeUser(db, dataset, users[0], users[1]);
  await setHidden(db, dataset, [{ domain: 'item', key: items[0] }], true);
  await saveBias(db, dataset, {
    name: 'push',
    entities: [{ domain: 'item', key: items[1] }],
    strength: 0.01,
  });

  const file = save('', 'demo.jsonl.gz');
  expect(await source.cli(['export', 'dataset', '--dataset', 'demo', '-o', file])).toMatchObject({
    code: 0,
    stdout: '',
  });
  const lines = gunzipSync(readFileSync(file)).toString().split('\n');
  const cut = await target.cli(['restore', save(lines.slice(0, 5000).join('\n')), '--dataset', 'demo']);
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining('cut short') });
  expect(await findDataset(target.db, 'demo')).toBeNull();
  expect(await target.cli(['restore', file, '--dataset', 'demo'])).toMatchObject({ code: 0 });
  expect((await target.cli(['restore', file, '--dataset', 'demo'])).stderr).toContain('holds data already');

  const rank = async (server, user) => {
    const args = [
      'recommend',
      '--dataset',
      'demo',
      '--json',
      '--first',
      '500',
      '--bias',
      'push',
      '--at',
      '2030-01-05T20:00:00Z',
    ];
    return JSON.parse((await server.cli([...args, `user=${user}`])).stdout).results;
  };
  for (const user of [users[0], users[2]]) {
    const [expected, actual] = await Promise.all([rank(source, user), rank(target, user)]);
    expect(expected.length).toBeGreaterThan(50);
    expect(actual).toEqual(expected.map((result) => ({ ...result, score: expect.closeTo(result.score, 6) })));
  }
}, 90_000);

test('loading a configuration shows the difference, and changes nothing unasked', async () => {
  const run = (...args) => source.cli(['config', ...args, '--dataset', 'demo']);
  const configuration = JSON.parse((await run('export')).stdout);
  configuration.recommenders[0].damping = 0.123;
  const file = save(JSON.stringify(configuration));
  const difference = expect.stringMatching(
    /^change recommender .*\n {2}- damping: .*\n {2}\+ damping: 0.123\n/,
  );
  expect(await run('load', file)).toMatchObject({ code: 1, stdout: difference });
  expect(await run('load', file, '--yes')).toMatchObject({ code: 0, stdout: difference });
  expect((await run('diff', file)).stdout).toBe('No difference.\n');
}, 60_000);

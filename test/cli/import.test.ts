import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { useImports } from '../features/imports/useImports.js';
import { whileBlocked } from '../features/imports/whileBlocked.js';
import { runCli } from '../support/runCli.js';
import { spawnCli } from '../support/spawnCli.js';

const it = useImports();
const run = (command, content, ...flags) =>
  runCli([command, it.save(content), '--dataset', it.name, ...flags], { DATABASE_URL: it.url });

test('prints counts and assumptions, and no progress where no one watches', async () => {
  const flags = ['--columns', 'user,item,time,note', '--ignore', 'note', '--time-format', 'day-first'];
  const first = await run('import', 'u,a,01/02/2021,x\n', ...flags, '--time-zone', 'Asia/Seoul');
  expect(first).toMatchObject({ code: 0, stderr: '' });
  expect(first.stdout).toMatch(/1 added, 0 already there.*Asia\/Seoul.*not recommended again, since 0%/s);
  const second = await run('import', 'u,a,01/02/2021,x\nu,b,01/02/2021,x\n', ...flags, '--repeats');
  expect(second.stdout).toMatch(/1 added, 1 already there.*are recommended again, as asked/s);
  expect(await it.events()).toEqual([
    'item=a user=u 2021-01-31T15:00:00.000Z',
    'item=b user=u 2021-01-31T15:00:00.000Z',
  ]);

  const catalogue = await run('import-catalogue', 'item,tags\na,x/y\n', '--list', 'tags', '--hide-missing');
  expect(catalogue.stdout).toMatch(/1 new or changed.*Hidden +1 entity.*tags \(list\)/s);
});

test('standard input, a dry run, the list of imports and undoing', async () => {
  const meander = (...args) => runCli([...args, '--dataset', it.name], { DATABASE_URL: it.url });
  const dry = await run('import', 'user,item\nu,a\nu\n', '--dry-run');
  expect(dry).toMatchObject({ code: 1, stdout: expect.stringMatching(/Nothing was imported.*Line 3/s) });
  const main = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
  const output = execFileSync(process.execPath, [main, 'import', '-', '--dataset', it.name, '--json'], {
    input: gzipSync('{"user":"u","item":"a"}'),
    env: { ...process.env, DATABASE_URL: it.url },
  });
  const { importId } = JSON.parse(output.toString());
  expect((await meander('imports', 'list')).stdout).toMatch(
    new RegExp(`^${importId} .* standard input +events +1 +1`, 'm'),
  );
  expect((await meander('imports', 'undo', String(importId))).stdout).toContain('1 event removed');
  expect(await it.events()).toEqual([]);
});

test('a log and its catalogue each have their own encoding', async () => {
  const log = Buffer.from('user,item\nu,café\n', 'latin1');
  const catalogue = 'item,label\ncafé,Crème\n';
  const withCatalogue = (encoding: BufferEncoding, ...flags) =>
    run(
      'import',
      log,
      '--encoding',
      'latin1',
      '--catalogue',
      it.save(Buffer.from(catalogue, encoding)),
      ...flags,
    );
  expect(await withCatalogue('latin1')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('--catalogue-encoding'),
  });
  expect((await withCatalogue('utf8')).stdout).toContain('1 new or changed');
  expect((await withCatalogue('latin1', '--catalogue-encoding', 'latin1')).stdout).toContain(
    '0 new or changed',
  );
  const labelled = await it.db.sql`
    SELECT key, label FROM entity JOIN domain ON domain.id = domain_id
    WHERE dataset_id = ${(await it.dataset()).id} AND label IS NOT NULL`;
  expect([...labelled]).toEqual([{ key: 'café', label: 'Crème' }]);
});

test('a bad row goes to standard error, with a failing code', async () => {
  expect(await run('import', 'user,item\nu,a\nu\n')).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'The file has 1 bad row, so nothing was imported. --skip-bad-rows loads the rest.\nLine 3: The row has 1 cell, where the header has 2.\n',
  });
});

test('an import that is killed at its last step leaves nothing, and holds up no other', async () => {
  const before = await it.footprint();
  const file = 'user,item,kind\nu,a,buy\n';
  let child;
  const start = () => {
    const args = ['import', it.save(file), '--dataset', it.name, '--type', 'kind'];
    const spawned = spawnCli(args, { DATABASE_URL: it.url });
    child = spawned.child;
    return spawned.exited;
  };
  const killed = await whileBlocked(it.db, 'LOCK change', start, () => child.kill('SIGKILL'));
  expect(killed.code).toBeNull();
  expect(await it.footprint()).toEqual(before);
  expect(await it.load(file)).toMatchObject({ created: true, addedCount: 1 });
});

import { request } from 'node:http';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { fileStore } from '../../../src/features/files/fileStore.js';
import { receiveUpload } from '../../../src/features/files/receiveUpload.js';
import { operator } from '../../../src/features/keys/operator.js';
import { limits } from '../../../src/platform/limits.js';
import { jobClient } from '../../support/jobClient.js';
import { startServer, type TestServer } from '../../support/startServer.js';
import { waitUntil } from '../../support/waitUntil.js';

let server: TestServer;
let admin: ReturnType<typeof jobClient>;
beforeAll(async () => {
  server = await startServer();
  admin = jobClient(server);
  await admin.finished(await admin.startImport('shop', 'user,item\nann,tea\nbo,tea\nbo,jam\n'));
});
afterAll(() => server.stop());

const filesOf = (dataset: string) => server.db.prisma.storedFile.count({ where: { dataset } });
const withBadRow = 'CustomerID;item;time\nann;tea;03/02/2021\nsecret-person;jam;never\n';

test('a preview shows how a file would be read, and changes nothing', async () => {
  const upload = await admin.upload('unborn', withBadRow);
  const preview = (events: object) =>
    server.request(
      `query ($input: ImportInput!) { importPreview(dataset: "unborn", input: $input) {
        layout { delimiter } columns { name use guessedRole } sampleRows { cells time } problems { line value } error { message }
      } }`,
      { input: { upload, events } },
    );
  expect((await preview({ timeFormat: 'DAY_FIRST', user: null })).data.importPreview).toMatchObject({
    layout: { delimiter: ';' },
    columns: [{ name: 'CustomerID', use: 'domain', guessedRole: 'user' }, { use: 'item' }, { use: 'time' }],
    sampleRows: [{ cells: ['ann', 'tea', '03/02/2021'], time: '2021-02-03T00:00:00.000Z' }, { time: null }],
    problems: [{ line: 3, value: 'never' }],
    error: { message: expect.stringContaining('never') },
  });
  expect((await preview({ encoding: 'klingon' })).errors).toMatchObject([
    { extensions: { code: 'BAD_USER_INPUT' } },
  ]);
  expect(await server.data('{ dataset(name: "unborn") { name } }')).toEqual({ dataset: null });
});

test('an import shapes the next answer, is listed, deletes its upload, and can be undone', async () => {
  const forAnn = async () =>
    JSON.stringify(
      await server.data(
        '{ recommend(dataset: "shop", query: [{ domain: "user", key: "ann" }]) { results { entity { key } } } }',
      ),
    );
  expect(await forAnn()).not.toContain('bun');
  const id = await admin.startImport('shop', 'user,item\nbo,bun\n', {}, 'more.csv');
  const job = await admin.finished(id, 'state progress fileName eventImport { importId created addedCount }');
  expect(await forAnn()).toContain('bun');
  expect(job).toMatchObject({
    state: 'SUCCEEDED',
    progress: 1,
    fileName: 'more.csv',
    eventImport: { created: false, addedCount: 1 },
  });
  expect(await filesOf('shop')).toBe(0);

  const { importId } = job.eventImport;
  const { importUndo } = await server.data(
    `mutation { importUndo(dataset: "shop", id: ${importId}) { job { id } } }`,
  );
  expect(await admin.finished(importUndo.job.id, 'result')).toEqual({
    result: { removedCount: 1, restoredCount: 0 },
  });
  expect(await forAnn()).not.toContain('bun');
  expect(
    (await server.data('{ imports(dataset: "shop", first: 1) { nodes { id fileNames undoneAt } } }')).imports
      .nodes,
  ).toEqual([{ id: importId, fileNames: ['more.csv'], undoneAt: expect.any(String) }]);
});

test('rejected rows can be downloaded under any name, until an erasure leaves the key in no table', async () => {
  const events = { user: 'CustomerID', timeFormat: 'DAY_FIRST' };
  const upload = await admin.upload('rejects', withBadRow, 'Bäd "売上"\r\n;%41.csv');
  const start = async (more = {}) =>
    (await admin.tryImport('rejects', { upload, events: { ...events, ...more } })).data.importStart.job.id;
  expect(await admin.finished(await start())).toEqual({
    state: 'FAILED',
    error: expect.stringContaining('never'),
  });
  const id = await start({ skipBadRows: true });
  const summary = 'files { name url } eventImport { addedCount rejectedCount timeFormat problems { value } }';
  const { files, eventImport } = await admin.finished(id, summary);
  expect(eventImport).toEqual({
    addedCount: 1,
    rejectedCount: 1,
    timeFormat: 'DAY_FIRST',
    problems: [{ value: 'never' }],
  });

  const response = await admin.download(files[0].url);
  const [, encoded] = /^attachment; filename="[\w. -]+"; filename\*=UTF-8''(\S+)$/.exec(
    response.headers.get('content-disposition')!,
  )!;
  expect(decodeURIComponent(encoded)).toBe('Bäd "売上"\r\n;%41.rejects.csv');
  expect(await response.text()).toContain('secret-person');
  expect((await fetch(server.url + files[0].url)).status).toBe(401);
  for (const grant of [{ scopes: ['RECORD'] }, { scopes: ['READ'], dataset: 'shop' }])
    expect((await jobClient(server, await server.createKey(grant)).download(files[0].url)).status).toBe(404);

  await admin.finished(
    await admin.startImport(
      'rejects',
      'CustomerID;item;time\nann;tea;secret-person\n',
      {},
      'secret-person.csv',
    ),
  );
  const holders = async () => {
    const { sql } = server.db;
    const rows =
      await sql`SELECT job::text FROM job UNION ALL SELECT name FROM stored_file UNION ALL SELECT encode(bytes, 'escape') FROM file_chunk JOIN stored_file ON id = file_id WHERE dataset = 'rejects'`.values();
    return rows.filter(([text]) => text.includes('secret-person')).length;
  };
  expect(await holders()).toBe(4);
  await server.data(
    'mutation { entityDelete(dataset: "rejects", entity: { domain: "user", key: "secret-person" }) { count } }',
  );
  expect(await holders()).toBe(0);
  expect(await admin.job(id, summary)).toEqual({ files: [], eventImport: { ...eventImport, problems: [] } });

  const later = await admin.startImport(
    'rejects',
    'CustomerID;item;time\nbo;tea;03/02/2021\n',
    {},
    'no-secret-person.csv',
  );
  expect(await admin.finished(later)).toMatchObject({ state: 'SUCCEEDED' });
  expect(await holders()).toBe(0);
});

test('a RECORD key imports into a dataset that exists, and sees only its own jobs and uploads', async () => {
  const key = await server.createKey({ scopes: ['RECORD'] });
  const recorder = jobClient(server, key);
  const id = await recorder.startImport('shop', 'item,tags\ntea,hot|green\n', {
    catalogue: { list: ['tags'] },
  });
  expect(await recorder.finished(id, 'catalogueImport { count attributes { kind } }')).toEqual({
    catalogueImport: { count: 1, attributes: [{ kind: 'LIST' }] },
  });
  expect((await server.data('{ jobs { nodes { id } } }', {}, key)).jobs.nodes).toEqual([{ id }]);
  expect(await recorder.job('1')).toBeNull();
  expect((await recorder.send('missing', 'a')).status).toBe(404);

  const refusalOf = async (input: object) => {
    const { data, errors } = await recorder.tryImport('shop', input);
    return errors?.[0].extensions.code ?? data.importStart.userErrors[0].code;
  };
  const upload = await recorder.upload('shop', 'user,item\n');
  expect(await refusalOf({ upload: await admin.upload('shop', 'a') })).toBe('NOT_FOUND');
  expect(await refusalOf({ upload, events: { replace: 'all' } })).toBe('FORBIDDEN');
  expect(await refusalOf({ upload, events: { repeats: true } })).toBe('FORBIDDEN');
  expect(await refusalOf({ upload, events: { ignore: ['a\0'] } })).toBe('BAD_USER_INPUT');
  expect(await refusalOf({ upload, events: {}, catalogue: {} })).toBe('BAD_USER_INPUT');
});

test('an upload needs the scope, the dataset and a plain name', async () => {
  for (const grant of [{ scopes: ['EDIT'] }, { scopes: ['ADMIN'], dataset: 'shop' }])
    expect((await jobClient(server, await server.createKey(grant)).send('other', 'a')).status).toBe(403);
  for (const name of ['', '..', 'a/b', 'a\0', 'é'.repeat(128)])
    expect((await admin.send('other', 'a', name)).status).toBe(400);
  expect(await filesOf('other')).toBe(0);
});

test('a file of several chunks comes back whole, whatever its content type', async () => {
  const bytes = Buffer.from(Uint32Array.from({ length: 700_000 }, (_, index) => index).buffer);
  const { id } = await (await admin.send('big', new Blob([bytes], { type: 'application/json' }))).json();
  const chunks = await Readable.from(
    fileStore.read(server.db, (await fileStore.find(server.db, id))!),
  ).toArray();
  expect(chunks.length).toBeGreaterThan(1);
  expect(Buffer.concat(chunks).equals(bytes)).toBe(true);
});

test('an upload that is too large, or cut short, leaves nothing', async () => {
  const open = (size: number) =>
    request(`${server.url}/uploads?dataset=huge&name=a.csv`, {
      method: 'POST',
      headers: { authorization: `Bearer ${server.adminKey}`, 'content-length': size },
    }).on('error', () => {});
  const tooLarge = open(limits.uploadBytes + 1);
  tooLarge.write('a');
  expect((await once(tooLarge, 'response'))[0].statusCode).toBe(413);
  tooLarge.destroy();

  const cut = open(limits.uploadBytes);
  cut.write('a');
  await waitUntil(async () => (await filesOf('huge')) === 1);
  cut.destroy();
  await waitUntil(async () => (await filesOf('huge')) === 0);

  const unannounced = (size: number) =>
    receiveUpload(
      server.db,
      operator,
      { dataset: 'huge', name: 'a', announcedSize: 0, content: Readable.from([Buffer.alloc(size)]) },
      10,
    );
  await expect(unannounced(11)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect(await filesOf('huge')).toBe(0);
  expect(await unannounced(10)).toMatchObject({ size: 10 });
  expect(server.output.stderr).not.toContain('"level":"error"');
});

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jobClient } from '../../support/jobClient.js';
import { startServer, type TestServer } from '../../support/startServer.js';
import { withFieldNames } from '../../../src/features/jobs/imports/withFieldNames.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('a preview and a failed job name the fields of the API, and its enum values', async () => {
  const jobs = jobClient(server);
  const file = 'user,item,time\nann,tea,01/02/2021\n';
  const query = `{ importPreview(dataset: "new", input: { upload: "${await jobs.upload('new', file)}" }) { error { message } } }`;
  const advice = 'Pass `timeFormat` DAY_FIRST or `timeFormat` MONTH_FIRST.';
  expect((await server.data(query)).importPreview.error.message).toContain(advice);
  expect((await jobs.finished(await jobs.startImport('new', file))).error).toContain(advice);
});

test.each([
  [
    'Name its encoding with --encoding, such as utf-16le.',
    'Name its encoding with `encoding`, such as utf-16le.',
  ],
  ['"--user" is bad. --skip-bad-rows loads the rest.', '"--user" is bad. `skipBadRows` loads the rest.'],
  ['Use --decimal point, at this point.', 'Use `decimal` POINT, at this point.'],
  [
    '--time-format takes day-first (1), month-first (2).',
    '`timeFormat` takes DAY_FIRST (1), MONTH_FIRST (2).',
  ],
  [`--where takes no "x". In a shell, put it in quotes: --where 'Quantity>0'.`, '`where` takes no "x".'],
  ['a--b.csv is empty', 'a--b.csv is empty'],
])('%s', (message, reworded) => expect(withFieldNames(message)).toBe(reworded));

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { loggedError } from '../../../src/platform/errors/loggedError.js';
import { MeanderError } from '../../../src/platform/errors/MeanderError.js';
import { createTestDatabase, type TestDatabase } from '../../support/createTestDatabase.js';

let database: TestDatabase;
beforeAll(async () => {
  database = await createTestDatabase();
  await database.db.prisma.dataset.create({ data: { name: 'hush', timeZone: 'UTC' } });
});
afterAll(() => database.drop());

test.each<[string, (db: TestDatabase['db']) => unknown, string]>([
  [
    'a duplicate',
    ({ sql }) => sql`INSERT INTO dataset (name, time_zone) VALUES (${'hush'}, 'UTC')`,
    'dataset_name_key',
  ],
  ['a bad value', ({ sql }) => sql`SELECT ${'hush'}::text::int`, '22P02'],
  ['bad JSON', ({ sql }) => sql`SELECT ${'{"a": hush}'}::text::json`, '22P02'],
  ['a missing table', ({ sql }) => sql`SELECT FROM mislaid WHERE key = ${'hush'}`, 'mislaid'],
  [
    'a duplicate in Prisma',
    ({ prisma }) => prisma.dataset.create({ data: { name: 'hush', timeZone: 'UTC' } }),
    '23505',
  ],
  ['a bad value in Prisma', ({ prisma }) => prisma.$queryRaw`SELECT ${'hush'}::text::int`, '22P02'],
  ['a bad call of Prisma', ({ prisma }) => prisma.dataset.create({ data: { name: 'hush' } }), 'Validation'],
  ['a bad URL', () => new URL('postgresql://me:hush@[/db'), 'ERR_INVALID_URL'],
  [
    'a URL in a message',
    () => Promise.reject(new Error('No postgres://me:hush@x@db/a?password=hush')),
    'db/a',
  ],
  ['a key in a message', () => Promise.reject(new Error('Bad mdr_hush')), 'Bad'],
  ['text that is not JSON', () => JSON.parse('hush'), 'SyntaxError'],
  [
    'a quoted key',
    () => Promise.reject(new MeanderError('NOT_FOUND', 'No "a"hush\n    at hush" here')),
    'here',
  ],
  ['a cause', () => Promise.reject(new Error('Outer', { cause: new Error("Inner 'hush'") })), 'Inner'],
])('%s is logged without its values', async (_, fail, kept) => {
  const error = await (async () => fail(database.db))().catch((thrown) => thrown);
  const logged = JSON.stringify(loggedError(error));
  expect(logged).toContain(kept);
  expect(logged).not.toContain('hush');
});

import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { Authenticator } from '../../../src/features/keys/Authenticator.js';
import { createKey } from '../../../src/features/keys/createKey.js';
import { keyStore } from '../../../src/features/keys/keyStore.js';
import { operator } from '../../../src/features/keys/operator.js';
import { revokeKey } from '../../../src/features/keys/revokeKey.js';
import { createTestDatabase, type TestDatabase } from '../../support/createTestDatabase.js';

const refused = { code: 'UNAUTHENTICATED' };
let database: TestDatabase;

beforeAll(async () => {
  database = await createTestDatabase();
});
afterEach(() => {
  jest.restoreAllMocks();
});
afterAll(() => database.drop());

/** The clock stands still, so that nothing here depends on how fast the test runs. */
async function setUp(expiresAt?: Date) {
  const { key, secret } = await createKey(database.db, operator, { name: 'a', scopes: ['READ'], expiresAt });
  const authenticator = new Authenticator(database.db, undefined);
  return {
    authenticator,
    authenticate: () => authenticator.authenticate(secret),
    revoke: () => revokeKey(database.db, operator, String(key.id)),
    clock: jest.spyOn(performance, 'now').mockReturnValue(0),
  };
}

test('many requests share one look-up, and a refresh keeps none waiting', async () => {
  const { authenticate, clock } = await setUp();
  const lookUps = jest.spyOn(keyStore, 'findUnrevoked');
  await Promise.all(Array.from({ length: 50 }, authenticate));
  await authenticate();
  expect(lookUps).toHaveBeenCalledTimes(1);

  lookUps.mockReturnValue(new Promise(() => {}));
  clock.mockReturnValue(600);
  await authenticate();
  await authenticate();
  expect(lookUps).toHaveBeenCalledTimes(2);
});

test('wrong and revoked keys leave nothing in memory', async () => {
  const { authenticator, authenticate, revoke, clock } = await setUp();
  await authenticate();
  for (let n = 0; n < 50; n++)
    await expect(authenticator.authenticate(`mdr_${n}`)).rejects.toMatchObject(refused);
  expect(authenticator.size).toBe(1);
  await revoke();
  clock.mockReturnValue(1000);
  await expect(authenticate()).rejects.toMatchObject(refused);
  expect(authenticator.size).toBe(0);
});

test('a remembered key ends at the moment of its expiry', async () => {
  const expiresAt = new Date('2999-01-01T00:00:00Z');
  const { authenticate } = await setUp(expiresAt);
  const now = jest.spyOn(Date, 'now').mockReturnValue(expiresAt.getTime() - 1);
  await authenticate();
  now.mockReturnValue(expiresAt.getTime());
  await expect(authenticate()).rejects.toMatchObject({
    ...refused,
    message: expect.stringContaining('expired'),
  });
});

test('a look-up that a revocation overtakes does not bring the key back', async () => {
  const { authenticator, authenticate, revoke } = await setUp();
  const { findUnrevoked } = keyStore;
  jest.spyOn(keyStore, 'findUnrevoked').mockImplementationOnce(async (db, digest) => {
    const key = await findUnrevoked(db, digest);
    await revoke();
    authenticator.forget();
    return key;
  });
  await authenticate();
  await expect(authenticate()).rejects.toMatchObject(refused);
});

import { afterEach } from '@jest/globals';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { type ServerOptions, startServer, type TestServer } from '../support/startServer.js';

/** Servers and databases that end with their test, however it ends. */
export function useServers() {
  const [servers, databases]: [TestServer[], TestDatabase[]] = [[], []];
  afterEach(async () => {
    await Promise.all(servers.splice(0).map((server) => server.stop()));
    await Promise.all(databases.splice(0).map((database) => database.drop()));
  });
  const it = {
    async database(options?: Parameters<typeof createTestDatabase>[0]) {
      const database = await createTestDatabase(options);
      databases.push(database);
      return database;
    },
    async start(options: ServerOptions = {}) {
      const server = await startServer({ ...options, database: options.database ?? (await it.database()) });
      servers.push(server);
      return server;
    },
    /** On the private cluster of a data folder, which flushes its commits as the tests' shared one does not. */
    startPrivate: (folder: string, env = {}) =>
      it.start({ env: { DATABASE_URL: undefined, MEANDER_DATA_DIR: folder, ...env } }),
  };
  return it;
}

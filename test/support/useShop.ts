import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { createShop, type Shop } from './createShop.js';
import { startServer, type TestServer } from './startServer.js';

/** Starts one server for a test file, and hands each test a fresh shop on it. */
export function useShop(receive: (shop: Shop, server: TestServer) => void): void {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  beforeEach(async () => receive(await createShop(server), server));
  afterAll(() => server.stop());
}

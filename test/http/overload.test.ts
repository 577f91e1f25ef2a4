import { connect, type Socket } from 'node:net';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { RateLimiter } from '../../src/features/keys/RateLimiter.js';
import { LagWatch } from '../../src/http/LagWatch.js';
import { limits } from '../../src/platform/limits.js';
import { createShop } from '../support/createShop.js';
import { jobClient } from '../support/jobClient.js';
import { metricsOf } from '../support/metricsOf.js';
import { post } from '../support/post.js';
import { startServer, type TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';

let server: TestServer;
const sockets: Socket[] = [];
beforeAll(async () => {
  server = await startServer({
    env: { NODE_OPTIONS: `--import ${new URL('slowRequests.js', import.meta.url)}` },
  });
});
afterEach(() => sockets.splice(0).forEach((socket) => socket.destroy()));
afterAll(() => server.stop());

const typename = { query: '{ __typename }' };
const shed = { status: 503, code: 'OVERLOADED', retryAfter: '1' };
const untilInFlight = (count: number) =>
  waitUntil(async () => (await metricsOf(server)).meander_requests_in_flight === count);

/** Sends a request, or only its start, `count` times on one connection. Returns the statuses that have come back. */
function sendRaw(body: string, { length = body.length, count = 1 } = {}) {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  const head = `POST /graphql HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer ${server.adminKey}\r\ncontent-type: application/json`;
  socket.write(`${head}\r\ncontent-length: ${length}\r\n\r\n${body}`.repeat(count));
  sockets.push(socket);
  let received = '';
  socket.on('data', (bytes) => (received += bytes));
  return () => received.match(/(?<=HTTP\/1.1 )\d+/g) ?? [];
}

const whileLocked = (table: string, run: () => Promise<unknown>) =>
  server.db.sql.begin(async (sql) => {
    await sql`LOCK TABLE ${sql(table)}`;
    await run();
  });

async function expectHealthy() {
  for (const path of ['/healthz', '/readyz']) expect((await fetch(server.url + path)).status).toBe(200);
}

test('requests wait for a first load up to the limit, and only the next one is shed', async () => {
  const { name } = await createShop(server);
  const body = JSON.stringify({ query: `{ recommend(dataset: "${name}", query: []) { errorBound } }` });
  const waiting: (() => string[])[] = [];
  await whileLocked('event', async () => {
    for (let part = 0; part < 20; part++)
      waiting.push(sendRaw(body, { count: limits.requestsInFlight / 20 }));
    await untilInFlight(limits.requestsInFlight);
    expect(await post(server, typename)).toMatchObject(shed);
    await expectHealthy();
  });
  const statuses = () => waiting.flatMap((read) => read());
  await waitUntil(() => statuses().length === limits.requestsInFlight);
  expect(new Set(statuses())).toEqual(new Set(['200']));
  await untilInFlight(0);
});

test('large bodies share a bound, which small ones pass and callers who leave give back', async () => {
  const count = limits.bytesInFlight / limits.bodyBytes;
  for (let index = 0; index < count; index++) sendRaw('{', { length: limits.bodyBytes });
  await untilInFlight(count);
  const large = JSON.stringify(typename).padEnd(20_000);
  const streamed = () => new Blob([large]).stream();
  for (const body of [large, streamed()]) expect(await post(server, body)).toMatchObject(shed);
  expect(await post(server, typename)).toMatchObject({ status: 200 });

  for (const socket of sockets) socket.destroy();
  await untilInFlight(0);
  for (const body of [large, streamed()]) expect(await post(server, body)).toMatchObject({ status: 200 });
});

test('a full queue further in is a 503 too', async () => {
  const upload = await jobClient(server).upload('new', 'user,item\nann,tea\n');
  const query = `{ importPreview(dataset: "new", input: { upload: "${upload}" }) { rowCount } }`;
  let previews: ReturnType<typeof post>[] = [];
  await whileLocked('file_chunk', async () => {
    previews = Array.from({ length: limits.previewsAtOnce + 1 }, () => post(server, { query }));
    expect(await Promise.race(previews)).toMatchObject(shed);
  });
  expect((await Promise.all(previews)).filter(({ status }) => status === 200)).toHaveLength(
    limits.previewsAtOnce,
  );
});

test('a server that stays behind sheds some requests, answers health checks, and recovers', async () => {
  const slow = { ...typename, variables: { busyMilliseconds: 100 } };
  const deadline = Date.now() + 40_000;
  let refusal: object | undefined;
  const callers = Array.from({ length: 20 }, async () => {
    while (!refusal && Date.now() < deadline) {
      const answer = await post(server, slow);
      if (answer.status !== 200) refusal = answer;
    }
  });
  await Promise.race(callers);
  await Promise.all([expectHealthy(), ...callers]);
  expect(refusal).toMatchObject(shed);
  expect(await post(server, typename)).toMatchObject({ status: 200 });
});

test.each<[string, number[], boolean]>([
  ['one very long turn', [60_000], false],
  ['a short burst', [700, 700, 700, 700], false],
  ['long turns with a pause between', [3000, 3000, 3000, 100, 3000], false],
  ['turns that are only just on time', Array(50).fill(600), false],
  ['turns that stay late', Array(9).fill(601), true],
])('after %s, a late request is shed: %j %s', (_, turns, isShed) => {
  const watch = new LagWatch(0);
  let now = 0;
  for (const turn of turns) watch.tick((now += turn));
  expect([watch.isOverloaded(now + 1), watch.isOverloaded(now + 601)]).toEqual([false, isShed]);
});

test('a key has its requests at once, no more, and then earns them back evenly', () => {
  const rates = new RateLimiter(limits.requestsPerKey);
  const taken = (keyId: number, now: number) => {
    for (let count = 0; ; count++) {
      try {
        rates.take(keyId, now);
      } catch {
        return count;
      }
    }
  };
  const { requestsPerKey: all } = limits;
  expect([taken(1, 0), taken(2, 0), taken(1, 250), taken(1, 60_000)]).toEqual([all, all, all / 4, all]);
});

test('past its rate a key gets 429, while another key is served', async () => {
  const strict = await startServer({ database: server.database, env: { MEANDER_REQUESTS_PER_KEY: '2' } });
  try {
    const authorization = `Bearer ${await server.createKey({ scopes: ['READ'] })}`;
    const answers = await Promise.all(
      Array.from({ length: 30 }, () => post(strict, typename, { authorization })),
    );
    expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThanOrEqual(2);
    expect(answers).toContainEqual(
      expect.objectContaining({ status: 429, code: 'RATE_LIMITED', retryAfter: '1' }),
    );
    expect(await post(strict, typename)).toMatchObject({ status: 200 });
  } finally {
    await strict.stop();
  }
});

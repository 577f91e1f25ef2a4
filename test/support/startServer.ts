import { randomUUID } from 'node:crypto';
import { createTestDatabase, type TestDatabase } from './createTestDatabase.js';
import { demoTime } from './demoTime.js';
import { runCli } from './runCli.js';
import { spawnCli } from './spawnCli.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- an answer's shape depends on its query
type Data = any;

export interface Answer {
  data?: Data;
  errors?: { message: string; path?: string[]; extensions: { code: string; field?: string[] } }[];
}

export interface ServerOptions {
  /** For `meander serve`, such as `['--jobs', '0']`. */
  args?: string[];
  /** Serves the demo as of `demoTime`, which is the same in every run. */
  demo?: boolean;
  env?: NodeJS.ProcessEnv;
  /** Another server's `database`, or one that the test made. Stopping leaves it in place. */
  database?: TestDatabase;
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** A real `meander serve` process from the build, on a free port and a database of its own. */
export async function startServer(options: ServerOptions = {}) {
  const database = options.database ?? (await createTestDatabase());
  if (options.demo)
    await (await import('../../src/features/demo/loadDemo.js')).loadDemo(database.db, demoTime);
  const args = [...(options.demo ? ['--demo'] : []), ...(options.args ?? [])];
  const adminKey = `admin-${randomUUID()}`;
  const env = { DATABASE_URL: database.url, MEANDER_ADMIN_KEY: adminKey, ...options.env };
  const { child, output, exited } = spawnCli(['serve', '--port', '0', ...args], env);

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /ready at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    exited.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)), reject);
  });

  /** A null key sends none. */
  async function request(query: string, variables?: object, key: string | null = adminKey): Promise<Answer> {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(key !== null && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
    // `response.json()` would make objects outside Jest's realm, which strict equality tells apart.
    return JSON.parse(await response.text());
  }

  async function data(query: string, variables?: object, key?: string): Promise<Data> {
    const answer = await request(query, variables, key);
    if (answer.errors) throw new Error(`${JSON.stringify(answer.errors, null, 2)}\n${output.stderr}`);
    return answer.data;
  }

  return {
    url,
    pid: child.pid!,
    database,
    databaseUrl: database.url,
    db: database.db,
    adminKey,
    /** What the process has printed so far. */
    output,
    request,
    data,
    cli: (args: string[]) => runCli(args, env),
    /** Returns the secret of a new key, such as `createKey({ scopes: ['READ'], dataset: 'shop' })`. */
    async createKey(input: object): Promise<string> {
      const mutation =
        'mutation ($input: KeyInput!) { keyCreate(input: $input) { secret userErrors { message } } }';
      const { keyCreate } = await data(mutation, { input: { name: 'test', ...input } });
      if (!keyCreate.secret) throw new Error(keyCreate.userErrors[0].message);
      return keyCreate.secret;
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const result = await exited;
      if (!options.database) await database.drop();
      return result;
    },
  };
}

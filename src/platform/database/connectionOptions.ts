import type { Options } from 'postgres';
import { MeanderError } from '../errors/MeanderError.js';

/** Prisma's own URL parameters, which PostgreSQL would refuse as unknown settings. */
const prismaParameters = [
  'schema',
  'connection_limit',
  'pool_timeout',
  'socket_timeout',
  'statement_cache_size',
  'pgbouncer',
];

/** So PostgreSQL ends the sessions of a machine that has vanished, and frees their locks, in 30 s rather than two hours. */
const keepAlive = '-c tcp_keepalives_idle=15 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3';

export interface ConnectionOptions {
  schema: string;
  /** Options for `pg`, which Prisma runs on. */
  pg: { connectionString: string; max: number; connectionTimeoutMillis: number };
  /** Arguments for `postgres`. */
  postgres: [url: string, options: Options<Record<string, never>>];
}

/** Reads a database URL so that both clients reach the same schema with the same session settings. */
export function connectionOptions(url: string): ConnectionOptions {
  // Not `new URL`, which refuses the empty host of a socket URL.
  const [address, ...query] = url.split('?');
  const parameters = new URLSearchParams(query.join('?'));
  const schema = parameters.get('schema') || 'public';
  const max = Number(parameters.get('connection_limit') || 10);
  if (!/^[\w-]{1,63}$/.test(schema)) {
    throw badParameter('schema', 'up to 63 letters, digits, underscores and hyphens');
  }
  if (!Number.isInteger(max) || max < 2) throw badParameter('connection_limit', 'a whole number from 2 up');
  for (const name of prismaParameters) parameters.delete(name);

  // Prisma's adapter misreads times in any session zone but UTC.
  const session = `-c search_path="${schema}" -c TimeZone=UTC -c DateStyle=ISO`;
  parameters.set('options', [keepAlive, parameters.get('options'), session].filter(Boolean).join(' '));
  if (!parameters.has('application_name')) parameters.set('application_name', 'meander');

  const shared = `${address}?${parameters.toString()}`;
  return {
    schema,
    pg: { connectionString: `${shared}&uselibpqcompat=true`, max, connectionTimeoutMillis: 30_000 },
    // The default backoff grows to 20 s, which writes would wait even when the database is back.
    postgres: [shared, { max, connect_timeout: 10, backoff: () => 0.25, onnotice: () => {} }],
  };
}

function badParameter(name: string, expected: string): MeanderError {
  return new MeanderError('BAD_USER_INPUT', `The ${name} in DATABASE_URL must be ${expected}.`);
}

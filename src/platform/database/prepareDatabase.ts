import postgres, { type Sql } from 'postgres';
import { MeanderError } from '../errors/MeanderError.js';
import { messageOf } from '../errors/messageOf.js';
import { OLDEST_POSTGRES } from '../postgres/findBinaries.js';
import { connectionOptions } from './connectionOptions.js';
import { migrate } from './migrate.js';
import type { Migration } from './readMigrations.js';

interface Server {
  major: number;
  encoding: string;
  encrypted: boolean;
}

/** Checks and migrates a database, and returns the URL to connect to it with. */
export async function prepareDatabase(url: string, migrations?: Migration[]): Promise<string> {
  let sql: Sql | undefined;
  try {
    const options = connectionOptions(url);
    sql = postgres(...options.postgres);
    const { encrypted } = await checkServer(sql);
    await migrate(sql, options.schema, migrations);
    // Prisma's driver cannot fall back from TLS, so it is told what this connection settled on.
    return url.replace(/(?<=[?&]sslmode=)(prefer|allow)\b/, encrypted ? 'require' : 'disable');
  } catch (error) {
    if (error instanceof MeanderError) throw error;
    throw new MeanderError('UNAVAILABLE', `Cannot prepare the database: ${messageOf(error)}.`);
  } finally {
    await sql?.end({ timeout: 1 });
  }
}

async function checkServer(sql: Sql): Promise<Server> {
  const { host, port, database, user } = sql.options;
  const name = `database "${database}" at ${host[0]}:${port[0]}`;
  const [server] = await sql<Server[]>`
    SELECT current_setting('server_version_num')::int / 10000 AS major,
           current_setting('server_encoding') AS encoding,
           (SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()) AS encrypted`.catch(
    (error: unknown) => {
      throw new MeanderError(
        'UNAVAILABLE',
        `Cannot reach the ${name} as "${String(user)}": ${messageOf(error)}. Check DATABASE_URL, or unset it to use a private PostgreSQL.`,
      );
    },
  );
  if (server.major < OLDEST_POSTGRES) {
    throw new MeanderError(
      'UNAVAILABLE',
      `The ${name} runs on PostgreSQL ${server.major}. Meander needs ${OLDEST_POSTGRES} or later.`,
    );
  }
  if (server.encoding !== 'UTF8') {
    throw new MeanderError(
      'UNAVAILABLE',
      `The ${name} is encoded in ${server.encoding}. Create one with: createdb --encoding=UTF8 --template=template0`,
    );
  }
  return server;
}

import type { Sql } from 'postgres';
import { MeanderError } from '../errors/MeanderError.js';
import { messageOf } from '../errors/messageOf.js';
import { OLDEST_POSTGRES } from '../postgres/findBinaries.js';

/** Makes the first connection, and refuses a server that cannot hold Meander's data. */
export async function checkServer(sql: Sql): Promise<void> {
  const { host, port, database, user } = sql.options;
  const name = `database "${database}" at ${host[0]}:${port[0]}`;
  const [{ major, encoding }] = await sql<{ major: number; encoding: string }[]>`
    SELECT current_setting('server_version_num')::int / 10000 AS major,
           current_setting('server_encoding') AS encoding`.catch((error: unknown) => {
    throw new MeanderError(
      'UNAVAILABLE',
      `Cannot reach the ${name} as "${user}": ${messageOf(error)}. Check DATABASE_URL, or unset it to use a private PostgreSQL.`,
    );
  });
  if (major < OLDEST_POSTGRES) {
    throw new MeanderError(
      'UNAVAILABLE',
      `The ${name} runs on PostgreSQL ${major}. Meander needs ${OLDEST_POSTGRES} or later.`,
    );
  }
  if (encoding !== 'UTF8') {
    throw new MeanderError(
      'UNAVAILABLE',
      `The ${name} is encoded in ${encoding}. Create one with: createdb --encoding=UTF8 --template=template0`,
    );
  }
}

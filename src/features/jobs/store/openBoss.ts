import type PgBoss from 'pg-boss';
import { connectionOptions } from '../../../platform/database/connectionOptions.js';
import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { digestOf } from '../../keys/digestOf.js';

export const queueName = 'jobs';

const insufficientPrivilege = '42501';

/** Installs or upgrades pg-boss's tables, and returns a client that works only in the transactions that it is given. */
export async function openBoss({ url, sql }: Database): Promise<PgBoss> {
  const { default: Boss } = await import('pg-boss');
  const { pg, schema: home } = connectionOptions(url);
  // Its tables are not Prisma's, so they live beside Meander's schema, under a name that needs no quotes.
  const schema =
    /^[a-z]\w{0,39}$/.test(home) && home === home.toLowerCase() ? home : `m${digestOf(home).slice(0, 12)}`;
  const options = { schema: `${schema}_queue`, supervise: false, schedule: false };
  const installer = new Boss({ ...pg, ...options, max: 1 }).on('error', () => {});
  try {
    // Servers that start together take turns.
    await sql.begin(async (transaction) => {
      await transaction`SELECT pg_advisory_xact_lock(hashtext('meander job queue'))`;
      await installer.start();
      await installer.createQueue(queueName);
    });
  } catch (error) {
    if ((error as { code?: string }).code !== insufficientPrivilege) throw error;
    const message = `Jobs need the schema "${options.schema}", which the database's user may not create or use. Grant it CREATE on the database.`;
    throw new MeanderError('UNAVAILABLE', message);
  } finally {
    await installer.stop({ graceful: false });
  }
  return installer;
}

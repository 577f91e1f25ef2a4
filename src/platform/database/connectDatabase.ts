import { PrismaPg } from '@prisma/adapter-pg';
import postgres from 'postgres';
import { connectionOptions } from './connectionOptions.js';
import type { Database } from './Database.js';
import { PrismaClient } from './generated/client.js';
import { Sockets } from './Sockets.js';
import { watchForSilence } from './watchForSilence.js';

/** Both clients for a database that is already migrated. They connect on first use. */
export function connectDatabase(url: string): Database {
  const options = connectionOptions(url);
  const sockets = new Sockets();
  const sql = postgres(options.postgres[0], { ...options.postgres[1], socket: sockets.connect });
  const prisma = new PrismaClient({
    adapter: new PrismaPg({ ...options.pg, stream: sockets.create }, { schema: options.schema }),
    // Prisma's default of 5 s would abort a write that waits for a dataset's lock, or deletes a large log.
    transactionOptions: { maxWait: 30_000, timeout: 3_600_000 },
  });
  let unwatch: (() => Promise<void>) | undefined;
  return {
    prisma,
    sql,
    url,
    watch() {
      unwatch ??= watchForSilence(options.postgres, () => sockets.cut());
    },
    async close() {
      await Promise.all([prisma.$disconnect(), sql.end({ timeout: 5 })]);
      await unwatch?.();
    },
  };
}

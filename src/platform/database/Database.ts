import type { Sql, TransactionSql } from 'postgres';
import type { Actor } from './Actor.js';
import type { Prisma, PrismaClient } from './generated/client.js';

export interface Database {
  /** For ordinary queries. */
  prisma: PrismaClient;
  /** For bulk copies, hot queries and notifications. */
  sql: Sql;
  /** For a process or library that connects by itself. It may hold a password. */
  url: string;
  /** To whom the audit log credits what is written through this. Set it on a copy: `{ ...db, actor }`. */
  actor?: Actor;
  /** From now on, queries fail rather than wait when the database falls silent. It takes a connection. */
  watch(): void;
  close(): Promise<void>;
}

/** An open transaction of either client. The two cannot share one. */
export type Transaction = Prisma.TransactionClient | TransactionSql;

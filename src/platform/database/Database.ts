import type { Sql, TransactionSql } from 'postgres';
import type { Prisma, PrismaClient } from './generated/client.js';

export interface Database {
  /** For ordinary queries. */
  prisma: PrismaClient;
  /** For bulk copies, hot queries and notifications. */
  sql: Sql;
  /** For a process or library that connects by itself. It may hold a password. */
  url: string;
  /** From now on, queries fail rather than wait when the database falls silent. It takes a connection. */
  watch(): void;
  close(): Promise<void>;
}

/** An open transaction of either client. The two cannot share one. */
export type Transaction = Prisma.TransactionClient | TransactionSql;

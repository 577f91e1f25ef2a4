import type { Database } from '../../platform/database/Database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import { auditStore } from '../audit/auditStore.js';
import { fieldsSetTo } from '../audit/fieldsSetTo.js';
import type { ApiKey, Grant } from './ApiKey.js';

interface NewKey extends Omit<Grant, 'dataset'> {
  datasetId: number | null;
  digest: string;
  prefix: string;
}

const shown = {
  omit: { digest: true, datasetId: true },
  include: { dataset: { select: { name: true } } },
} as const;

function toKey({ dataset, recommenders, ...row }: Prisma.ApiKeyGetPayload<typeof shown>): ApiKey {
  return { ...row, dataset: dataset?.name ?? null, recommenders: recommenders.length ? recommenders : null };
}

async function insertRow(transaction: Prisma.TransactionClient, db: Database, key: NewKey): Promise<ApiKey> {
  const data = { ...key, recommenders: key.recommenders ?? [] };
  const row = await transaction.apiKey.create({ data, ...shown });
  const { name, scopes, recommenders, expiresAt } = key;
  const changes = fieldsSetTo({ id: row.id, scopes, recommenders, expiresAt });
  await auditStore.record(transaction, db, key.datasetId, [
    { subject: 'KEY', name, action: 'CREATED', changes },
  ]);
  return toKey(row);
}

export const keyStore = {
  insert: (db: Database, key: NewKey): Promise<ApiKey> =>
    db.prisma.$transaction((transaction) => insertRow(transaction, db, key)),

  /** Says whether it inserted. The lock makes that true for only one of the servers that start together. */
  insertFirstAdmin: (db: Database, key: NewKey): Promise<boolean> =>
    db.prisma.$transaction(async (transaction) => {
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('meander first admin key'))`;
      if (await transaction.apiKey.count({ where: { scopes: { has: 'ADMIN' }, datasetId: null } }))
        return false;
      await insertRow(transaction, db, key);
      return true;
    }),

  async findUnrevoked(db: Database, digest: string): Promise<ApiKey | null> {
    const row = await db.prisma.apiKey.findUnique({ where: { digest, revokedAt: null }, ...shown });
    return row && toKey(row);
  },

  async unrevokedAmong({ sql }: Database, digests: string[]): Promise<string[]> {
    const rows = await sql<{ digest: string }[]>`
      SELECT digest FROM api_key WHERE digest = ANY(${digests}::text[]) AND revoked_at IS NULL`;
    return rows.map((row) => row.digest);
  },

  async find(db: Database, id: number): Promise<ApiKey | null> {
    const row = await db.prisma.apiKey.findUnique({ where: { id }, ...shown });
    return row && toKey(row);
  },

  /** The oldest key that can do everything, for good. */
  async findFullAdmin(db: Database): Promise<ApiKey | null> {
    const unrestricted = { datasetId: null, recommenders: { isEmpty: true }, expiresAt: null };
    const where = { ...unrestricted, scopes: { has: 'ADMIN' as const }, revokedAt: null };
    const row = await db.prisma.apiKey.findFirst({ where, orderBy: { id: 'asc' }, ...shown });
    return row && toKey(row);
  },

  /** Oldest first. */
  async list(db: Database, dataset: string | null, afterId: number, take: number): Promise<ApiKey[]> {
    const where = { id: { gt: afterId }, ...(dataset !== null && { dataset: { name: dataset } }) };
    return (await db.prisma.apiKey.findMany({ where, take, orderBy: { id: 'asc' }, ...shown })).map(toKey);
  },

  async revoke(db: Database, id: number, revokedAt: Date): Promise<void> {
    await db.prisma.$transaction(async (transaction) => {
      const [key] = await transaction.apiKey.updateManyAndReturn({
        where: { id, revokedAt: null },
        data: { revokedAt },
      });
      if (!key) return;
      const deed = {
        subject: 'KEY',
        name: key.name,
        action: 'REVOKED',
        changes: fieldsSetTo({ id }),
      } as const;
      await auditStore.record(transaction, db, key.datasetId, [deed]);
    });
  },
};

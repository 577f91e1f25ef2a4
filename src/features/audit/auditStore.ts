import type { Actor } from '../../platform/database/Actor.js';
import type { Database, Transaction } from '../../platform/database/Database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import { isStorable } from '../checks/isStorable.js';
import type { Caller } from '../keys/Caller.js';
import type { AuditEntry, Deed } from './AuditEntry.js';

const unnamed: Actor = { name: 'unknown', keyId: null, channel: 'COMMAND_LINE', reference: null };

const insert = `
  INSERT INTO audit_entry (author, key_id, channel, reference, dataset_id, dataset, subject, name, action, changes)
  SELECT $1::text, $2::int, $3::text, $4::text, $5::int, (SELECT name FROM dataset WHERE id = $5::int),
    deed->>'subject', deed->>'name', deed->>'action', coalesce(deed->'changes', '[]')
  FROM jsonb_array_elements($6::text::jsonb) AS deed`;

export const auditStore = {
  /** Call it in the transaction that makes the change, so that there is never one without the other. */
  async record(
    transaction: Transaction,
    { actor = unnamed }: Database,
    datasetId: number | null,
    deeds: Deed[],
  ): Promise<void> {
    if (deeds.length === 0) return;
    const values = [
      actor.name,
      actor.keyId,
      actor.channel,
      actor.reference,
      datasetId,
      JSON.stringify(deeds),
    ];
    await ('$queryRaw' in transaction
      ? transaction.$executeRawUnsafe(insert, ...values)
      : transaction.unsafe(insert, values));
  },

  /** Newest first, and only about what the caller may see. */
  async list(
    { prisma }: Database,
    { scopes, dataset: bound, recommenders }: Caller,
    dataset: string | null,
    beforeId: number | null,
    take: number,
  ): Promise<AuditEntry[]> {
    if (dataset !== null && !isStorable(dataset)) return [];
    const filters: Prisma.AuditEntryWhereInput[] = [];
    if (dataset !== null) filters.push({ dataset });
    if (beforeId !== null) filters.push({ id: { lt: beforeId } });
    if (!scopes.has('ADMIN') || recommenders) filters.push({ subject: { not: 'KEY' } });
    if (recommenders)
      filters.push({ OR: [{ subject: { not: 'RECOMMENDER' } }, { name: { in: [...recommenders] } }] });
    // By id, since a deleted dataset of the same name was someone else's.
    if (bound !== null)
      filters.push({ datasetId: (await prisma.dataset.findUnique({ where: { name: bound } }))?.id ?? -1 });
    const rows = await prisma.auditEntry.findMany({ where: { AND: filters }, take, orderBy: { id: 'desc' } });
    return rows as unknown as AuditEntry[];
  },
};

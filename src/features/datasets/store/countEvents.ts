import type { Database } from '../../../platform/database/Database.js';

/** Reads a running total, so it costs the same on any log. */
export async function countEvents(db: Database, datasetId: number): Promise<number> {
  const row = await db.prisma.dataset.findUnique({ where: { id: datasetId }, select: { eventCount: true } });
  return Number(row?.eventCount ?? 0);
}

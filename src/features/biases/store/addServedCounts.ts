import type { Database } from '../../../platform/database/Database.js';

/** Counts are no part of a ranking, so this announces no change. A bias that has been deleted is skipped. */
export async function addServedCounts(
  db: Database,
  datasetId: number,
  counts: ReadonlyMap<string, number>,
): Promise<void> {
  // A statement for each, so that two servers never hold rows that the other waits for.
  for (const [name, increment] of counts) {
    await db.prisma.bias.updateMany({ where: { datasetId, name }, data: { servedCount: { increment } } });
  }
}

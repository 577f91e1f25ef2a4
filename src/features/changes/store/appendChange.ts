import type { Transaction } from '../../../platform/database/Database.js';
import type { Change } from '../Change.js';

/**
 * The last step of every write. It locks the dataset's row until the commit, which keeps versions gapless and in
 * commit order. `eventDelta` is needed only with `rebuild`, where the events are not listed.
 */
export async function appendChange(
  transaction: Transaction,
  datasetId: number,
  change: Change,
  eventDelta: number = (change.added?.length ?? 0) - (change.removed?.length ?? 0),
): Promise<void> {
  const body = JSON.stringify(change);
  if ('$executeRaw' in transaction) {
    await transaction.$executeRaw`SELECT append_change(${datasetId}, ${body}::text::json, ${eventDelta})`;
  } else {
    await transaction`SELECT append_change(${datasetId}, ${body}::text::json, ${eventDelta})`;
  }
}

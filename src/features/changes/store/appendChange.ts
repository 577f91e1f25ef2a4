import type { Transaction } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Change } from '../Change.js';

type Appended = { version: unknown }[];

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
  const [{ version }] = await ('$queryRaw' in transaction
    ? transaction.$queryRaw<Appended>`SELECT append_change(${datasetId}, ${body}::text::json, ${eventDelta}) AS version`
    : transaction<Appended>`SELECT append_change(${datasetId}, ${body}::text::json, ${eventDelta}) AS version`);
  if (version === null)
    throw new MeanderError('NOT_FOUND', 'The dataset was deleted during this write.', ['dataset']);
}

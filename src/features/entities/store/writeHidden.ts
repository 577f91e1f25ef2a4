import type { Database } from '../../../platform/database/Database.js';
import { appendChange } from '../../changes/store/appendChange.js';
import { patchEntities } from './patchEntities.js';

export function writeHidden(
  { sql }: Database,
  datasetId: number,
  ids: readonly number[],
  hidden: boolean,
): Promise<number> {
  return sql.begin(async (transaction) => {
    const patches = ids.map((id) => (hidden ? { id, hidden } : { id, hidden, delisted: false }));
    const entityIds = (await patchEntities(transaction, patches)).map(({ id }) => id);
    if (entityIds.length > 0) await appendChange(transaction, datasetId, { entityIds });
    return entityIds.length;
  });
}

import type { Database } from '../../../platform/database/Database.js';
import { auditStore } from '../../audit/auditStore.js';
import { fieldsSetTo } from '../../audit/fieldsSetTo.js';
import { appendChange } from '../../changes/store/appendChange.js';
import { patchEntities } from './patchEntities.js';

export function writeHidden(
  db: Database,
  datasetId: number,
  ids: readonly number[],
  hidden: boolean,
): Promise<number> {
  return db.sql.begin(async (transaction) => {
    const patches = ids.map((id) => (hidden ? { id, hidden } : { id, hidden, delisted: false }));
    const entityIds = (await patchEntities(transaction, patches)).map(({ id }) => id);
    if (entityIds.length === 0) return 0;
    const [action, changes] = [
      hidden ? 'HIDDEN' : 'UNHIDDEN',
      fieldsSetTo({ count: entityIds.length }),
    ] as const;
    await auditStore.record(transaction, db, datasetId, [
      { subject: 'ENTITIES', name: null, action, changes },
    ]);
    await appendChange(transaction, datasetId, { entityIds });
    return entityIds.length;
  });
}

import type { TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import { auditStore } from '../../audit/auditStore.js';
import { fieldsSetTo } from '../../audit/fieldsSetTo.js';
import type { Change, EventFact } from '../../changes/Change.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { forgetKey } from '../../datasets/store/forgetKey.js';
import type { EntityKey } from '../../entities/EntityKey.js';
import { maxListedFacts } from '../../events/maxListedFacts.js';
import { factOfRow } from '../../events/store/factOfRow.js';
import { forgetInImports } from '../../imports/store/forgetInImports.js';
import { forgetInJobs } from '../../jobs/store/forgetInJobs.js';
import { erasureDigest } from '../erasureDigest.js';
import { lockPeople } from './lockPeople.js';
import { insertTombstones } from './tombstoneStore.js';

export function writeErasure(db: Database, dataset: Dataset, entity: EntityKey): Promise<number> {
  const { domainId } = entity;
  const domain = dataset.loggedDomains.find(({ id }) => id === domainId)!.name;
  return db.sql.begin(async (transaction) => {
    const rows = await lockPeople(transaction, dataset, [entity]);
    const entityIds = rows.map(({ id }) => id);
    const keys = rows.length > 0 ? rows.map(({ key }) => key) : [entity.key];
    const now = Date.now();
    const { count, removed, laterTimes } = await eraseEvents(transaction, dataset.id, entityIds, now);
    await transaction`DELETE FROM replaced_event WHERE entity_ids && ${entityIds}::int[]`;
    await transaction`DELETE FROM entity WHERE id = ANY(${entityIds}::int[])`;

    const digests = keys.map((key) => erasureDigest(dataset, { domainId, key }));
    const moments = keys.flatMap((key) =>
      laterTimes.map((time) => erasureDigest(dataset, { domainId, key }, time)),
    );
    await insertTombstones(transaction, dataset.id, now, digests, moments);

    const change: Change = count > maxListedFacts ? { entityIds, rebuild: true } : { removed, entityIds };
    for (const key of keys) {
      if (await forgetKey(transaction, dataset, { domain, key })) change.settings = true;
    }
    await forgetInImports(transaction, dataset.id, domain, keys);
    await forgetInJobs(transaction, dataset.name, keys);
    const changes = fieldsSetTo({ domain });
    await auditStore.record(transaction, db, dataset.id, [
      { subject: 'ENTITIES', name: null, action: 'ERASED', changes },
    ]);
    await appendChange(transaction, dataset.id, change, -count);
    return Math.min(rows.length, 1);
  });
}

interface ErasedEvents {
  count: number;
  removed: EventFact[];
  /** The times of those that were dated after `now`. */
  laterTimes: number[];
}

async function eraseEvents(
  transaction: TransactionSql,
  datasetId: number,
  entityIds: number[],
  now: number,
): Promise<ErasedEvents> {
  const [erased] = await transaction<ErasedEvents[]>`
    WITH gone AS (
      DELETE FROM event WHERE entity_ids && ${entityIds}::int[] RETURNING *
    ), remembered AS (
      INSERT INTO erased_event (dataset_id, fingerprint)
      SELECT ${datasetId}, fingerprint FROM gone WHERE external_id IS NOT NULL
      ON CONFLICT DO NOTHING
    )
    SELECT
      (SELECT count(*)::float8 FROM gone) AS count,
      array_to_json(ARRAY(SELECT ${factOfRow(transaction)} FROM gone LIMIT ${maxListedFacts})) AS removed,
      array_to_json(ARRAY(
        SELECT DISTINCT (extract(epoch FROM time) * 1000)::bigint FROM gone WHERE time > ${new Date(now)}
      )) AS "laterTimes"`;
  return erased;
}

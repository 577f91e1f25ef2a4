import type { Database } from '../../../platform/database/Database.js';
import { databaseStart } from '../../../platform/database/databaseStart.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Dataset } from '../../datasets/Dataset.js';
import type { EntityKey } from '../../entities/EntityKey.js';
import { erasureDigest } from '../erasureDigest.js';
import { Erasures } from '../Erasures.js';
import { findErasedEvents, findErasedKeys } from './tombstoneStore.js';

interface Subject {
  entities: readonly EntityKey[];
  time?: number;
  idFingerprint?: string | null;
}

/** All of a dataset's erasures, for an import, or only those that bear on `subjects`, for a small write. */
export async function loadErasures(
  { sql }: Database,
  dataset: Dataset,
  subjects?: readonly Subject[],
): Promise<Erasures> {
  // The count is read first, so that an erasure during these reads shows as a race.
  const [state] = await sql<{ count: number; start: number; any: boolean }[]>`
    SELECT erasure_count AS count, ${databaseStart(sql)} AS start,
      EXISTS (SELECT FROM erased_key WHERE dataset_id = ${dataset.id}) AS any
    FROM dataset WHERE id = ${dataset.id}`;
  if (!state) throw new MeanderError('NOT_FOUND', `Dataset "${dataset.name}" was deleted.`, ['dataset']);
  if (!state.any) return new Erasures(dataset, state.count, state.start);

  const digests = subjects?.flatMap(({ entities }) =>
    entities.map((entity) => erasureDigest(dataset, entity)),
  );
  const keys = await findErasedKeys(sql, dataset.id, digests && [...new Set(digests)]);
  const ofKeys = new Erasures(dataset, state.count, state.start, keys);
  const fingerprints = subjects?.flatMap(({ entities, time, idFingerprint }) => [
    ...(idFingerprint ? [idFingerprint] : []),
    ...entities
      .filter((entity) => ofKeys.erasedAt(entity))
      .map((entity) => erasureDigest(dataset, entity, time)),
  ]);
  return new Erasures(
    dataset,
    state.count,
    state.start,
    keys,
    await findErasedEvents(sql, dataset.id, fingerprints),
  );
}

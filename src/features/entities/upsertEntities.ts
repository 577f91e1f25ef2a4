import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import type { Dataset } from '../datasets/Dataset.js';
import { retryAfterRace } from '../privacy/retryAfterRace.js';
import { loadErasures } from '../privacy/store/loadErasures.js';
import { checkEntityUpdate, type EntityUpdate } from './checkEntityUpdate.js';
import { EntityNumbering } from './EntityNumbering.js';
import { requireLoggedDomain } from './requireLoggedDomain.js';
import { findEntityIds } from './store/findEntityIds.js';
import { resolveEntities } from './store/resolveEntities.js';
import { type CatalogueEntry, writeCatalogue } from './store/writeCatalogue.js';

export interface UpsertOptions {
  /** The updates are this domain's whole catalogue: its other entities are delisted, and these no longer are. */
  completeDomain?: string;
  /** Lists erased keys too. Without it they are skipped until a new event names them. */
  restoreErased?: boolean;
  /** An aborted write changes no catalogue. */
  signal?: AbortSignal;
}

export interface UpsertResult {
  /** The distinct entities that were given and not skipped. */
  count: number;
  /** Those of them that were new or different. */
  changedCount: number;
  skippedCount: number;
  delistedCount: number;
}

/**
 * Puts any number of entities in the catalogue, all or none. Updates of one entity apply in order.
 * An error's field starts with `entities` and the index of the update at fault.
 */
export async function upsertEntities(
  db: Database,
  dataset: Dataset,
  updates: readonly EntityUpdate[],
  { completeDomain, restoreErased, signal }: UpsertOptions = {},
): Promise<UpsertResult> {
  const checked = updates.map((update, index) => checkEntityUpdate(dataset, update, ['entities', index]));
  const completeId = completeDomain === undefined ? null : requireLoggedDomain(dataset, completeDomain).id;
  if (completeId !== null && !checked.some(({ domainId }) => domainId === completeId)) {
    const message = `The catalogue lists nothing for "${completeDomain}", so it would hide the whole domain.`;
    throw new MeanderError('BAD_USER_INPUT', message, ['entities']);
  }

  return retryAfterRace(async () => {
    const erasures = await loadErasures(db, dataset, [{ entities: checked }]);
    const onceErased = restoreErased
      ? []
      : checked.filter((update) => erasures.erasedAt(update) !== undefined);
    const found = onceErased.length > 0 ? await findEntityIds(db, onceErased) : [];
    const skipped = new Set(onceErased.filter((_, index) => found[index] === null));

    const numbering = new EntityNumbering();
    const numbers = checked.map((update) => (skipped.has(update) ? -1 : numbering.numberOf(update)));
    const ids: number[] = [];
    for (let start = 0; start < numbering.entities.length; start += limits.batchSize) {
      signal?.throwIfAborted();
      ids.push(
        ...(await resolveEntities(
          db,
          dataset,
          numbering.entities.slice(start, start + limits.batchSize),
          erasures,
        )),
      );
    }
    const entries = checked.flatMap((update, index): CatalogueEntry[] =>
      ids[numbers[index]] ? [{ id: ids[numbers[index]], index, update }] : [],
    );
    const written = await writeCatalogue(db, dataset, entries, completeId, erasures, signal);
    return { ...written, skippedCount: checked.length - entries.length };
  });
}

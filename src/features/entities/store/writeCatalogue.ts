import type { TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../../datasets/Dataset.js';
import type { Erasures } from '../../privacy/Erasures.js';
import { Race } from '../../privacy/retryAfterRace.js';
import type { AttributeRegistry } from '../AttributeRegistry.js';
import type { CheckedUpdate } from '../checkEntityUpdate.js';
import { openAttributes, saveAttributes } from './attributeStore.js';
import { findStaleEntities } from './findStaleEntities.js';
import { type EntityPatch, patchEntities } from './patchEntities.js';

export interface CatalogueEntry {
  id: number;
  /** In the caller's list. */
  index: number;
  update: CheckedUpdate;
}

export function writeCatalogue(
  { sql }: Database,
  dataset: Dataset,
  entries: readonly CatalogueEntry[],
  completeDomainId: number | null,
  erasures: Erasures,
  signal?: AbortSignal,
): Promise<{ count: number; changedCount: number; delistedCount: number }> {
  return sql.begin(async (transaction) => {
    const updates = entries.map(({ update }) => update);
    const registry = await openAttributes(transaction, dataset.id, updates);
    const patches = patchesOf(entries, registry, completeDomainId);
    const delistings =
      completeDomainId === null ? [] : await delistingsOf(transaction, completeDomainId, patches);
    const changed = await patchEntities(transaction, [...patches.values(), ...delistings], signal);
    const overfull = changed.find(({ id, overfull }) => overfull && patches.has(id));
    if (overfull) throw tooManyAttributes(entries.findLast(({ id }) => id === overfull.id)!);

    // An erasure just after this write would have had the same effect, but a visitor's update must reach its user.
    const stale = await findStaleEntities(transaction, dataset.id, erasures, patches.keys());
    if ([...stale.values()].some((userId) => userId !== null)) throw new Race();
    const settings = await saveAttributes(transaction, registry);
    const entityIds = changed.map(({ id }) => id);
    if (settings || entityIds.length > 0) {
      await appendChange(transaction, dataset.id, { ...(settings && { settings }), entityIds });
    }
    signal?.throwIfAborted();
    const changedCount = entityIds.filter((id) => patches.has(id)).length;
    return { count: patches.size, changedCount, delistedCount: entityIds.length - changedCount };
  });
}

function patchesOf(
  entries: readonly CatalogueEntry[],
  registry: AttributeRegistry,
  completeDomainId: number | null,
): Map<number, EntityPatch> {
  const patches = new Map<number, EntityPatch>();
  for (const { id, update } of entries) {
    const earlier = patches.get(id);
    const attributes = Object.fromEntries(
      update.attributes.map(([name, value]) => [registry.register(update.domainId, name, value), value]),
    );
    patches.set(id, {
      id,
      label: update.label ?? earlier?.label,
      attributes: earlier ? { ...earlier.attributes, ...attributes } : attributes,
      listed: true,
      delisted: update.domainId === completeDomainId ? false : undefined,
    });
  }
  return patches;
}

async function delistingsOf(
  transaction: TransactionSql,
  domainId: number,
  listed: ReadonlyMap<number, unknown>,
): Promise<EntityPatch[]> {
  const [{ ids }] = await transaction<{ ids: number[] }[]>`
    SELECT array_to_json(ARRAY(SELECT id FROM entity WHERE domain_id = ${domainId} AND NOT delisted)) AS ids`;
  return ids.filter((id) => !listed.has(id)).map((id) => ({ id, delisted: true }));
}

function tooManyAttributes({ index, update }: CatalogueEntry): MeanderError {
  const most = `${limits.attributesPerEntity} attributes, of ${limits.attributeBytes} bytes in all`;
  const message = `An entity holds at most ${most}, and "${update.key}" would hold more.`;
  return new MeanderError('LIMIT_EXCEEDED', message, ['entities', index, 'attributes']);
}

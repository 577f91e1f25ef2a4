import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { requireListingAccess } from '../charts/requireListingAccess.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import { checkKey } from '../entities/checkKey.js';
import type { Caller } from '../keys/Caller.js';
import { namedAt } from '../live/namedAt.js';
import type { Replica } from '../live/Replica.js';
import { itemFeatures } from './itemFeatures.js';
import { livePreferences } from './livePreferences.js';
import { nearestTo } from './nearestTo.js';
import { requireRole } from './requireRole.js';
import type { Similar } from './Similar.js';

export type ItemBasis = Basis | 'ATTRIBUTES';

export interface SimilarItemsDraft extends Draft<{ first: number; basis: ItemBasis; attributes: string[] }> {
  item: string;
}

export interface SimilarItems {
  basis: ItemBasis;
  results: Similar[];
}

/** The items most like one: by who chose or rated them, or by their attributes. */
export async function similarItems(
  replica: Replica,
  caller: Caller,
  input: SimilarItemsDraft,
): Promise<SimilarItems> {
  const { configuration, catalogue } = replica;
  const items = requireRole(configuration.dataset, 'item', ['input', 'item']);
  const k = input.first ?? 10;
  const asked = input.basis ?? (input.attributes ? 'ATTRIBUTES' : null);
  requireListingAccess(caller, configuration, items);
  checkKey(input.item, ['input', 'item']);
  checkRange(k, { min: 1, max: limits.pageSize, whole: true }, ['input', 'first']);
  if (input.attributes && asked !== 'ATTRIBUTES') {
    const message = `"attributes" goes with the basis ATTRIBUTES, not ${asked}.`;
    throw new MeanderError('BAD_USER_INPUT', message, ['input', 'attributes']);
  }

  const { matrix, basis } =
    asked === 'ATTRIBUTES'
      ? { matrix: await itemFeatures(replica, caller, items, input.attributes), basis: asked }
      : await livePreferences(
          replica,
          [items, requireRole(configuration.dataset, 'user', ['input', 'basis'])],
          asked,
        );
  const nearest = await nearestTo(replica, items, matrix, {
    row: catalogue.codeOf(items, input.item),
    k,
    clusters: null,
  });
  return {
    basis,
    results: nearest.map(({ row, similarity }) => ({ ...namedAt(replica, items, row), similarity })),
  };
}

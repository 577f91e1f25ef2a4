import type { Dataset } from './Dataset.js';
import type { Domain } from './Domain.js';
import { requireDomain } from './requireDomain.js';
import { rootOf } from './rootOf.js';

/** For whom targets are ranked: the user domain, or the item domain when users are. Null if it would give the target away. */
export function anchorOf(dataset: Dataset, target: Domain): Domain | null {
  const name = target.name === dataset.userDomain ? dataset.itemDomain : dataset.userDomain;
  return name === null || name === rootOf(target).name ? null : requireDomain(dataset, name);
}

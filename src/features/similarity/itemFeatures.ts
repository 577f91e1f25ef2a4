import type { SparseMatrix } from '../../engine/neighbours/SparseMatrix.js';
import { limits } from '../../platform/limits.js';
import { PromiseCache } from '../../platform/PromiseCache.js';
import { DomainView } from '../charts/DomainView.js';
import { checkLength } from '../checks/checkLength.js';
import { requireAttribute } from '../datasets/requireAttribute.js';
import { domainsOf } from '../datasets/domainsOf.js';
import type { Caller } from '../keys/Caller.js';
import { requireScope } from '../keys/requireScope.js';
import type { Replica } from '../live/Replica.js';
import type { RoleDomain } from './requireRole.js';

const caches = new WeakMap<Replica, PromiseCache<SparseMatrix>>();

/** A row per item, from some attributes, or from all that the caller may see. */
export function itemFeatures(
  replica: Replica,
  caller: Caller,
  items: RoleDomain,
  names?: readonly string[] | null,
): Promise<SparseMatrix> {
  const { catalogue, compute, configuration } = replica;
  const { dataset } = configuration;
  const field = ['input', 'attributes'];
  if (names) checkLength(names, 1, limits.attributesPerEntity, field);
  const named = names?.map((name, index) => requireAttribute(dataset, items.name, name, [...field, index]));
  for (const attribute of named ?? [])
    if (!attribute.public) requireScope(caller, 'READ', `Comparing by "${attribute.name}"`);
  const attributes = dataset.loggedDomains
    .find(({ id }) => id === items.id)!
    .attributes.filter((each) => named?.includes(each) ?? (each.public || caller.scopes.has('READ')));

  let cache = caches.get(replica);
  if (!cache) caches.set(replica, (cache = new PromiseCache(2)));
  const { size } = catalogue.dictionaryOf(items);
  return cache.get(JSON.stringify([attributes, catalogue.revision, size]), () => {
    const features = attributes.flatMap(({ name, kind }) => {
      const { values, dictionary } = DomainView.of(
        replica,
        domainsOf(dataset).get(`${items.name}.${name.toLowerCase()}`)!,
      );
      if (!values) return [];
      const numbers = kind === 'NUMBER' ? dictionary.keys.map(Number) : null;
      return [{ lists: values.lists, valueCount: dictionary.size, numbers }];
    });
    return compute.query(size * features.length, 'featureMatrix', features, size);
  });
}

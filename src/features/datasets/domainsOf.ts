import { type TimePartName, timeParts } from '../../engine/log/timeParts.js';
import type { Dataset } from './Dataset.js';
import type { Domain } from './Domain.js';

const cache = new WeakMap<Dataset, Map<string, Domain>>();

/** Every domain of a dataset by name, each after its source. A logged column wins over any other of its name. */
export function domainsOf(dataset: Dataset): ReadonlyMap<string, Domain> {
  let domains = cache.get(dataset);
  if (!domains) cache.set(dataset, (domains = collect(dataset)));
  return domains;
}

function collect(dataset: Dataset): Map<string, Domain> {
  const domains = new Map<string, Domain>();
  const add = (domain: Domain): void => {
    if (!domains.has(domain.name)) domains.set(domain.name, domain);
  };
  for (const { id, name } of dataset.loggedDomains) add({ kind: 'logged', name, id });
  for (const name of Object.keys(timeParts) as TimePartName[]) add({ kind: 'time', name });
  for (const owner of dataset.loggedDomains) {
    const source = domains.get(owner.name)!;
    for (const { name: attribute } of owner.attributes) {
      add({ kind: 'attribute', name: `${owner.name}.${attribute.toLowerCase()}`, source, attribute });
    }
  }
  for (const { name, derivation } of dataset.derivedDomains) {
    add({ kind: 'derived', name, source: domains.get(derivation.source)!, derivation });
  }
  return domains;
}

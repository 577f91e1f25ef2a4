import type { Configuration } from '../live/Configuration.js';
import { draftOf } from '../recommenders/draftOf.js';
import type { ConfigurationFile } from './ConfigurationFile.js';

export function toConfigurationFile({ dataset, recommenders, biases }: Configuration): ConfigurationFile {
  const { timeZone, userDomain, itemDomain } = dataset;
  return tidied({
    timeZone,
    userDomain,
    itemDomain,
    domains: dataset.loggedDomains.map(({ name, attributes }) => ({ name, attributes })),
    derivedDomains: dataset.derivedDomains.map(({ name, derivation }) => ({
      name,
      ...derivation,
      kind: null,
    })),
    eventTypes: dataset.eventTypes.map((type) => ({ ...type, id: null })),
    biases: biases.map((bias) => ({ ...bias, version: null, servedCount: null })),
    recommenders: recommenders.map((recommender) => {
      const { target, factors, ...rest } = draftOf(recommender);
      return { name: recommender.name, target, factors, ...rest };
    }),
  });
}

/** Null means the same as left out, and only lengthens the file. */
function tidied<T>(value: T): T {
  if (Array.isArray(value)) return value.map(tidied) as T;
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const fields = Object.entries(value).filter(([, inner]) => inner != null);
  return Object.fromEntries(fields.map(([name, inner]) => [name, tidied(inner)])) as T;
}

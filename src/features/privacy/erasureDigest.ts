import { hash } from 'node:crypto';
import type { Dataset } from '../datasets/Dataset.js';
import type { EntityKey } from '../entities/EntityKey.js';
import { portableSalt } from './portableSalt.js';

/**
 * What stands for an erased key, as 32 hex digits. With a time, it stands for the key's erased events at that time:
 * those dated after the erasure, by a clock that ran ahead, which the time of the erasure does not cover.
 */
export function erasureDigest(dataset: Dataset, { domainId, key }: EntityKey, time?: number): string {
  // By name, since a restored dataset has other ids. A domain that an import is still adding has no erasures.
  const domain = dataset.loggedDomains.find(({ id }) => id === domainId)?.name ?? '';
  return hash('sha256', `${portableSalt(dataset)} ${domain} ${time ?? ''} ${key}`).slice(0, 32);
}

import { resolveEntities } from '../../entities/store/resolveEntities.js';
import type { Erasures } from '../../privacy/Erasures.js';
import { draftStore } from '../store/draftStore.js';
import type { Load } from './loadLog.js';
import type { Named } from './reserveNames.js';

/** Per domain, entity ids by code, with 0 for a code that is not in use or whose key was erased just now. */
export async function resolveKeys(
  { db, transaction, dataset, signal }: Load,
  domains: Named[],
  keysByCode: string[][],
  codesInUse: number[][],
  erasures: Erasures,
): Promise<Int32Array[]> {
  const tables: Int32Array[] = [];
  for (const [domain, { id: domainId, added }] of domains.entries()) {
    const table = new Int32Array(keysByCode[domain].length);
    for (let start = 0; start < codesInUse[domain].length; start += 10_000) {
      signal?.throwIfAborted();
      const codes = codesInUse[domain].slice(start, start + 10_000);
      const keys = codes.map((code) => keysByCode[domain][code]);
      const ids = added
        ? await draftStore.insertEntities(transaction, domainId, keys)
        : await resolveEntities(
            db,
            dataset,
            keys.map((key) => ({ domainId, key })),
            erasures,
          );
      codes.forEach((code, index) => (table[code] = ids[index]));
    }
    tables.push(table);
  }
  return tables;
}

import type { Database } from '../../platform/database/Database.js';
import type { ApiKey } from './ApiKey.js';
import type { Caller } from './Caller.js';
import { findExcess } from './findExcess.js';
import { keyStore } from './keyStore.js';

const batchSize = 1000;

/** The keys that are no wider than the caller's, oldest first, revoked and expired ones too. */
export async function listKeys(
  db: Database,
  caller: Caller,
  afterId = 0,
  limit = Infinity,
): Promise<ApiKey[]> {
  const visible: ApiKey[] = [];
  while (visible.length < limit) {
    const batch = await keyStore.list(db, caller.dataset, afterId, batchSize);
    visible.push(...batch.filter((key) => !findExcess(caller, key)));
    if (batch.length < batchSize) break;
    afterId = batch.at(-1)!.id;
  }
  return visible.slice(0, limit);
}

import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { ApiKey } from './ApiKey.js';
import type { Caller } from './Caller.js';
import { findExcess } from './findExcess.js';
import { keyStore } from './keyStore.js';

/** Revoking a key again changes nothing. To a caller, a key wider than their own does not exist. */
export async function revokeKey(db: Database, caller: Caller, id: string): Promise<ApiKey> {
  const key = /^\d{1,9}$/.test(id) ? await keyStore.find(db, Number(id)) : null;
  if (!key || findExcess(caller, key)) {
    // The id is not repeated, since it may be a secret that was given by mistake.
    throw new MeanderError('NOT_FOUND', 'No key has this id. An id is a number from the list of keys.', [
      'id',
    ]);
  }
  const revokedAt = key.revokedAt ?? new Date();
  await keyStore.revoke(db, key.id, revokedAt);
  return { ...key, revokedAt };
}

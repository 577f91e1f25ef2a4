import type { Database } from '../../platform/database/Database.js';
import { generateSecret } from './generateSecret.js';
import { keyStore } from './keyStore.js';

/** Returns a new admin key's secret, or null if the database has ever had one for all datasets. */
export async function createFirstAdminKey(db: Database): Promise<string | null> {
  const { secret, ...stored } = generateSecret();
  const unrestricted = { datasetId: null, recommenders: null, expiresAt: null };
  const created = await keyStore.insertFirstAdmin(db, {
    name: 'admin',
    scopes: ['ADMIN'],
    ...unrestricted,
    ...stored,
  });
  return created ? secret : null;
}

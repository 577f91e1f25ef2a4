import type { ApiKey } from '../features/keys/ApiKey.js';
import type { Scope } from '../features/keys/Caller.js';
import { createKey } from '../features/keys/createKey.js';
import { listKeys } from '../features/keys/listKeys.js';
import { operator } from '../features/keys/operator.js';
import { revokeKey } from '../features/keys/revokeKey.js';
import { formatTable } from './formatTable.js';
import { instantOption } from './instantOption.js';
import { withDatabase } from './withDatabase.js';

export interface CreateOptions {
  name: string;
  scopes: Scope[];
  dataset?: string;
  recommenders?: string[];
  expires?: string;
}

export const keysActions = {
  /** The secret alone goes to standard output, so that a script can capture it. */
  async create({ expires, ...grant }: CreateOptions): Promise<void> {
    const expiresAt = expires === undefined ? undefined : instantOption('--expires', expires);
    const { key, secret } = await withDatabase((db) => createKey(db, operator, { ...grant, expiresAt }));
    console.error(`Created key ${key.id}, "${key.name}". Its secret is shown only this once.`);
    console.log(secret);
  },

  async list({ json }: { json?: boolean }): Promise<void> {
    const keys = await withDatabase((db) => listKeys(db, operator));
    const header = ['id', 'name', 'prefix', 'scopes', 'dataset', 'recommenders', 'status'];
    console.log(json ? JSON.stringify(keys, null, 2) : formatTable([header, ...keys.map(toRow)]));
  },

  async revoke(id: string): Promise<void> {
    const key = await withDatabase((db) => revokeKey(db, operator, id));
    console.log(`Revoked key ${key.id}, "${key.name}".`);
  },
};

function toRow(key: ApiKey): string[] {
  const scopes = key.scopes.join(',').toLowerCase();
  const recommenders = key.recommenders?.join(',') ?? '(all)';
  return [String(key.id), key.name, key.prefix, scopes, key.dataset ?? '(all)', recommenders, statusOf(key)];
}

function statusOf({ revokedAt, expiresAt }: ApiKey): string {
  if (revokedAt) return 'revoked';
  if (!expiresAt) return 'active';
  return expiresAt.getTime() <= Date.now() ? 'expired' : `active until ${expiresAt.toISOString()}`;
}

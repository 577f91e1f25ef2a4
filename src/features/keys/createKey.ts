import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import { checkName } from '../checks/checkName.js';
import { findDataset } from '../datasets/store/findDataset.js';
import type { ApiKey, Grant } from './ApiKey.js';
import type { Caller } from './Caller.js';
import { findExcess } from './findExcess.js';
import { generateSecret } from './generateSecret.js';
import { impliedScopes } from './impliedScopes.js';
import { keyStore } from './keyStore.js';

export async function createKey(
  db: Database,
  caller: Caller,
  input: Pick<Grant, 'name' | 'scopes'> & Partial<Grant>,
): Promise<{ key: ApiKey; secret: string }> {
  const grant: Grant = {
    name: input.name,
    scopes: [...new Set(input.scopes)],
    dataset: input.dataset ?? null,
    recommenders: input.recommenders ?? null,
    expiresAt: input.expiresAt ?? null,
  };
  const excess = findExcess(caller, grant);
  if (excess) {
    const message = `A new key cannot be wider than this one, which is held to ${excess.limit}.`;
    throw new MeanderError('FORBIDDEN', message, ['input', excess.field]);
  }
  checkGrant(grant);

  const { dataset: datasetName, ...columns } = grant;
  const dataset = datasetName === null ? null : await findDataset(db, datasetName);
  if (datasetName !== null && !dataset) {
    throw new MeanderError('NOT_FOUND', `There is no dataset "${datasetName}".`, ['input', 'dataset']);
  }
  const { secret, ...stored } = generateSecret();
  return {
    key: await keyStore.insert(db, { ...columns, ...stored, datasetId: dataset?.id ?? null }),
    secret,
  };
}

function checkGrant({ name, scopes, recommenders, expiresAt }: Grant): void {
  const refuse = (field: keyof Grant, message: string): never => {
    throw new MeanderError('BAD_USER_INPUT', message, ['input', field]);
  };
  checkName(name, ['input', 'name']);
  if (scopes.length === 0) {
    refuse('scopes', `A key needs a scope. Choose from: ${Object.keys(impliedScopes).join(', ')}.`);
  }
  if (recommenders) checkLength(recommenders, 1, limits.recommendersPerKey, ['input', 'recommenders']);
  recommenders?.forEach((recommender, index) => checkName(recommender, ['input', 'recommenders', index]));
  if (expiresAt && expiresAt.getTime() <= Date.now())
    refuse('expiresAt', 'The expiry must be in the future.');
}

import type { Database } from '../../platform/database/Database.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import { checkName } from '../checks/checkName.js';
import { writeStarters } from '../recommenders/writeStarters.js';
import { checkDomainName } from './checkDomainName.js';
import { checkDomainNames } from './checkDomainNames.js';
import { checkTimeZone } from './checkTimeZone.js';
import type { Dataset } from './Dataset.js';
import { insertDataset } from './store/insertDataset.js';

export interface DatasetDraft {
  name: string;
  domains: readonly string[];
  userDomain?: string | null;
  itemDomain?: string | null;
  timeZone?: string | null;
}

/** A dataset with both roles also gets the starting recommenders, unless `furnish` fills it in another way. */
export async function createDataset(
  db: Database,
  input: DatasetDraft,
  field: FieldPath = ['input'],
  furnish: Parameters<typeof insertDataset>[2] = writeStarters,
): Promise<Dataset> {
  const { name } = input;
  const timeZone = input.timeZone ?? 'UTC';
  checkName(name, [...field, 'name']);
  checkTimeZone(timeZone, [...field, 'timeZone']);
  checkLength(input.domains, 1, limits.domains, [...field, 'domains']);
  const names = checkDomainNames(input.domains, [...field, 'domains']);
  const user = checkRole(names, input.userDomain, [...field, 'userDomain']);
  const item = checkRole(names, input.itemDomain, [...field, 'itemDomain']);
  if (user !== null && user === item) {
    const message = `The domain "${user}" cannot be both the user and the item.`;
    throw new MeanderError('BAD_USER_INPUT', message, [...field, 'itemDomain']);
  }

  const domains = names.map(
    (domain) => ({ name: domain, role: domain === user ? 'USER' : domain === item ? 'ITEM' : null }) as const,
  );
  const dataset = await insertDataset(db, { name, timeZone, domains }, furnish);
  if (dataset) return dataset;
  throw new MeanderError('ALREADY_EXISTS', `There is already a dataset "${name}".`, [...field, 'name']);
}

function checkRole(domains: string[], given: string | null | undefined, field: FieldPath): string | null {
  if (given == null) return null;
  const name = checkDomainName(given, field);
  if (domains.includes(name)) return name;
  const message = `"${given}" is not among the domains. Choose from: ${domains.join(', ')}.`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}

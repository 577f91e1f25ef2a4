import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkText } from './checkText.js';
import type { Entity } from './Entity.js';
import { requireLoggedDomain } from './requireLoggedDomain.js';
import { selectEntities } from './store/selectEntities.js';

export interface EntitySearch {
  domain: string;
  /** Text that the key or the label holds, in any letter case. */
  search?: string | null;
  hidden?: boolean | null;
}

/** A page of a domain's entities. `after` is the key of the last one on the page before. */
export async function searchEntities(
  db: Database,
  dataset: Dataset,
  { domain, search, hidden = null }: EntitySearch,
  after: string | null,
  limit: number,
): Promise<Entity[]> {
  const domainId = requireLoggedDomain(dataset, domain, ['domain']).id;
  if (search) checkText(search, 'A search', ['search']);
  return selectEntities(db, { domainId, search: search || null, hidden }, after, limit);
}

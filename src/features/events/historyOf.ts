import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { EntityRef } from '../entities/EntityRef.js';
import { findEntityIds } from '../entities/store/findEntityIds.js';
import type { HistoryPosition, PastEvent } from './PastEvent.js';
import { listHistory } from './store/listHistory.js';

/** A page of the events that name an entity. No event names a value of a derived domain. */
export async function historyOf(
  db: Database,
  dataset: Dataset,
  { domain, key }: EntityRef,
  after: HistoryPosition | null,
  limit: number,
): Promise<PastEvent[]> {
  const logged = dataset.loggedDomains.find(({ name }) => name === domain);
  if (!logged) return [];
  const [id] = await findEntityIds(db, [{ domainId: logged.id, key }]);
  return id === null ? [] : listHistory(db, id, after, limit);
}

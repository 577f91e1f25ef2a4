import type { Database } from '../../../platform/database/Database.js';
import type { Recommender } from '../Recommender.js';
import { recommenderStore } from './recommenderStore.js';

/** Up to `count` versions of a recommender, from number `newest` backward. */
export function listVersions(
  db: Database,
  { datasetId, name }: Recommender,
  newest: number,
  count: number,
): Promise<Recommender[]> {
  return recommenderStore.versions(db.prisma, datasetId, name, newest, count);
}

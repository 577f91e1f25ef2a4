import type { Database } from '../../../platform/database/Database.js';
import type { Recommender } from '../Recommender.js';
import { recommenderStore } from './recommenderStore.js';

/** The serving version of each of a dataset's recommenders, by name. */
export function listRecommenders(db: Database, datasetId: number): Promise<Recommender[]> {
  return recommenderStore.list(db.prisma, datasetId);
}

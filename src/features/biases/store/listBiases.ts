import type { Database } from '../../../platform/database/Database.js';
import type { SavedBias } from '../SavedBias.js';
import { biasStore } from './biasStore.js';

export function listBiases(db: Database, datasetId: number): Promise<SavedBias[]> {
  return biasStore.list(db.prisma, datasetId);
}

import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { domainsOf } from '../datasets/domainsOf.js';
import type { TuningReport } from './TuningReport.js';

/** Whether saving a win failed because the recommender changed or went, or a domain that the win reads did. */
export async function isSuperseded(
  error: unknown,
  tuned: TuningReport['tuned'],
  currentDataset: () => Promise<Dataset>,
): Promise<boolean> {
  if (!(error instanceof MeanderError) || !tuned) return false;
  if (error.code === 'CONFLICT' || error.code === 'NOT_FOUND') return true;
  const remaining = domainsOf(await currentDataset());
  return [...tuned.factors, ...tuned.mix].some(({ domains }) => domains.some((name) => !remaining.has(name)));
}

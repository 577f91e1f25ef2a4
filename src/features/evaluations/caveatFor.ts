import type { Recommender } from '../recommenders/Recommender.js';
import type { SplitSummary } from './Holdout.js';

/** Tuning learns from the very events that a split holds out. So may a person who edits with the figures in view. */
export function caveatFor(
  { version, mix, savedAt }: Pick<Recommender, 'version' | 'mix' | 'savedAt'>,
  { kind, cut }: Pick<SplitSummary, 'kind' | 'cut'>,
): string | null {
  const isUntouched = version === 1 && mix.length === 0;
  if (kind === 'DATASET' || isUntouched || (cut !== null && savedAt < new Date(cut))) return null;
  return 'It was saved after test events took place. If it was tuned, it learned from them, and its figures are too high.';
}

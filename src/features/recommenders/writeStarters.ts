import { isDeepStrictEqual } from 'node:util';
import type { Dataset } from '../datasets/Dataset.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import { checkRecommender } from './checkRecommender.js';
import { type LogTraits, startersFor } from './startersFor.js';
import { recommenderStore } from './store/recommenderStore.js';

/** Leaves alone a recommender that a person has saved, and one that would stay the same. */
export async function writeStarters(
  transaction: SettingsTransaction,
  dataset: Dataset,
  traits: LogTraits = {},
): Promise<void> {
  const saved = await recommenderStore.list(transaction, dataset.id);
  for (const [name, draft] of startersFor(dataset, traits)) {
    const spec = checkRecommender(dataset, draft, []);
    const current = saved.find((recommender) => recommender.name === name);
    if (current && (current.author !== null || isDeepStrictEqual(current, { ...current, ...spec }))) continue;
    await recommenderStore.append(transaction, { ...spec, datasetId: dataset.id, name, author: null });
  }
}

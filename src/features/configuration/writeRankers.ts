import { isDeepStrictEqual } from 'node:util';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkBias } from '../biases/checkBias.js';
import { requireBias } from '../biases/requireBias.js';
import { biasStore } from '../biases/store/biasStore.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkName } from '../checks/checkName.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import type { Configuration } from '../live/Configuration.js';
import { checkRecommender } from '../recommenders/checkRecommender.js';
import { draftOf } from '../recommenders/draftOf.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { RecommenderDraft } from '../recommenders/RecommenderDraft.js';
import { recommenderStore } from '../recommenders/store/recommenderStore.js';
import type { ConfigurationFile } from './ConfigurationFile.js';
import { linesOf } from './linesOf.js';

/** Saves a file's biases and recommenders, and returns their parts' names. An unchanged recommender keeps its version. */
export async function writeRankers(
  transaction: SettingsTransaction,
  { dataset, biases, recommenders }: Configuration,
  file: ConfigurationFile,
  mayDelete: (part: string) => boolean,
): Promise<string[]> {
  const datasetId = dataset.id;
  checkDistinct(file.biases, ({ name }) => `The bias "${name}"`, ['biases']);
  checkDistinct(file.recommenders, ({ name }) => `The recommender "${name}"`, ['recommenders']);
  for (const [index, draft] of file.biases.entries()) {
    await biasStore.save(transaction, datasetId, checkBias(dataset, draft, ['biases', index]));
  }
  for (const bias of notIn(file.biases, biases)) {
    if (mayDelete(`bias ${bias.name}`)) await biasStore.delete(transaction, datasetId, bias.name);
    else checkKept(`bias "${bias.name}"`, () => checkBias(dataset, bias, []));
  }

  const savedBiases = await biasStore.list(transaction, datasetId);
  const check = (draft: RecommenderDraft, field: (string | number)[]): RecommenderSpec => {
    const spec = checkRecommender(dataset, draft, field);
    for (const name of spec.biases) requireBias(savedBiases, name, [...field, 'biases']);
    return spec;
  };
  for (const [index, { name, ...draft }] of file.recommenders.entries()) {
    checkName(name, ['recommenders', index, 'name']);
    const spec = check(draft, ['recommenders', index]);
    const saved = recommenders.find((recommender) => recommender.name === name);
    if (saved && isDeepStrictEqual(linesOf(draftOf(saved)), linesOf(draftOf(spec)))) continue;
    await recommenderStore.append(transaction, { ...spec, datasetId, name, author: 'configuration file' });
  }
  for (const saved of notIn(file.recommenders, recommenders)) {
    if (mayDelete(`recommender ${saved.name}`))
      await recommenderStore.delete(transaction, datasetId, saved.name);
    else checkKept(`recommender "${saved.name}"`, () => check(draftOf(saved), []));
  }
  return [
    ...file.biases.map(({ name }) => `bias ${name}`),
    ...file.recommenders.map(({ name }) => `recommender ${name}`),
  ];
}

function notIn<Saved extends { name: string }>(listed: { name: string }[], saved: Saved[]): Saved[] {
  return saved.filter(({ name }) => !listed.some((other) => other.name === name));
}

function checkKept(what: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof MeanderError)) throw error;
    throw new MeanderError(
      'CONFLICT',
      `The ${what} is not in the file and stays, but needs something that the file deletes. ${error.message}`,
    );
  }
}

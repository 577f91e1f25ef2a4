import { biasStore } from '../../biases/store/biasStore.js';
import type { Attribute } from '../../datasets/Dataset.js';
import { readDataset } from '../../datasets/store/readDataset.js';
import type { SettingsTransaction } from '../../datasets/store/SettingsTransaction.js';
import type { Configuration } from '../../live/Configuration.js';
import { recommenderStore } from '../../recommenders/store/recommenderStore.js';
import type { Digests } from '../ConfigurationFile.js';

export const configurationStore = {
  async read(transaction: SettingsTransaction, datasetId: number): Promise<Configuration> {
    return {
      dataset: await readDataset(transaction, datasetId),
      recommenders: await recommenderStore.list(transaction, datasetId),
      biases: await biasStore.list(transaction, datasetId),
    };
  },

  async loadedParts(transaction: SettingsTransaction, id: number): Promise<Digests> {
    return (await transaction.dataset.findUniqueOrThrow({ where: { id } })).loadedParts as Digests;
  },

  async setLoadedParts(transaction: SettingsTransaction, id: number, loadedParts: Digests): Promise<void> {
    await transaction.dataset.update({ where: { id }, data: { loadedParts } });
  },

  async addAttribute(
    transaction: SettingsTransaction,
    domainId: number,
    attribute: Attribute,
  ): Promise<void> {
    await transaction.attribute.create({ data: { ...attribute, domainId } });
  },
};

import type { Prisma } from '../../../platform/database/generated/client.js';
import type { DerivedDomain } from '../Dataset.js';
import type { SettingsTransaction } from './SettingsTransaction.js';

export const domainStore = {
  async addLogged(transaction: SettingsTransaction, datasetId: number, names: string[]): Promise<void> {
    await transaction.domain.createMany({ data: names.map((name) => ({ datasetId, name })) });
  },

  async saveDerived(
    transaction: SettingsTransaction,
    datasetId: number,
    domain: DerivedDomain,
  ): Promise<void> {
    const { name } = domain;
    const derivation = domain.derivation as unknown as Prisma.InputJsonObject;
    await transaction.domain.upsert({
      where: { datasetId_name: { datasetId, name } },
      create: { datasetId, name, derivation },
      update: { derivation },
    });
  },

  async delete(transaction: SettingsTransaction, datasetId: number, name: string): Promise<void> {
    await transaction.domain.delete({ where: { datasetId_name: { datasetId, name } } });
  },

  async setPublic(
    transaction: SettingsTransaction,
    datasetId: number,
    { domain, name, ...data }: { domain: string; name: string; public: boolean },
  ): Promise<void> {
    await transaction.attribute.updateMany({ where: { name, domain: { datasetId, name: domain } }, data });
  },
};

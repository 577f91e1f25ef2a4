import type { EventType } from '../Dataset.js';
import type { SettingsTransaction } from './SettingsTransaction.js';

export const eventTypeStore = {
  async create(
    transaction: SettingsTransaction,
    datasetId: number,
    type: Omit<EventType, 'id'>,
  ): Promise<void> {
    await transaction.eventType.create({ data: { ...type, datasetId } });
  },

  async update(transaction: SettingsTransaction, { id, ...data }: EventType): Promise<void> {
    await transaction.eventType.update({ where: { id }, data });
  },

  /** No index serves this, so it may read the dataset's whole log. */
  async isUsed(transaction: SettingsTransaction, datasetId: number, id: number): Promise<boolean> {
    const [{ used }] = await transaction.$queryRaw<[{ used: boolean }]>`
      SELECT EXISTS (SELECT FROM event WHERE dataset_id = ${datasetId} AND type_id = ${id}) AS used`;
    return used;
  },

  async delete(transaction: SettingsTransaction, id: number): Promise<void> {
    await transaction.eventType.delete({ where: { id } });
  },
};

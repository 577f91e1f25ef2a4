import { isDeepStrictEqual } from 'node:util';
import { type Bias as Row, Prisma } from '../../../platform/database/generated/client.js';
import type { SettingsTransaction } from '../../datasets/store/SettingsTransaction.js';
import type { Bias } from '../Bias.js';
import type { SavedBias } from '../SavedBias.js';

type Stored = Omit<Row, 'id' | 'datasetId'>;

const omit = { id: true, datasetId: true } as const;

export const biasStore = {
  async list(client: SettingsTransaction, datasetId: number): Promise<SavedBias[]> {
    const rows = await client.bias.findMany({ where: { datasetId }, orderBy: { name: 'asc' }, omit });
    return rows.map(fromRow);
  },

  /** 0 if there is no such bias. */
  async versionOf(client: SettingsTransaction, datasetId: number, name: string): Promise<number> {
    const where = { datasetId_name: { datasetId, name } };
    return (await client.bias.findUnique({ where, select: { version: true } }))?.version ?? 0;
  },

  /** Replacing a bias keeps its count of served results, and its version if nothing differs. */
  async save(client: SettingsTransaction, datasetId: number, bias: Bias): Promise<SavedBias> {
    const chart = bias.chart ? { ...bias.chart } : Prisma.DbNull;
    const data = { ...bias, chart, entities: bias.entities as object[], when: bias.when as object[] };
    const where = { datasetId_name: { datasetId, name: bias.name } };
    const before = await client.bias.findUnique({
      where,
      omit: { ...omit, version: true, servedCount: true },
    });
    const update = isDeepStrictEqual(before, bias) ? {} : { ...data, version: { increment: 1 } };
    return fromRow(await client.bias.upsert({ where, create: { ...data, datasetId }, update, omit }));
  },

  async delete(client: SettingsTransaction, datasetId: number, name: string): Promise<void> {
    await client.bias.delete({ where: { datasetId_name: { datasetId, name } } });
  },
};

function fromRow(row: Stored): SavedBias {
  return { ...(row as unknown as SavedBias), servedCount: Number(row.servedCount) };
}

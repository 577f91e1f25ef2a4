import type { Prisma } from '../../../platform/database/generated/client.js';
import type { SettingsTransaction } from '../../datasets/store/SettingsTransaction.js';
import { completeSettings } from '../completeSettings.js';
import type { Recommender, Settings } from '../Recommender.js';

type Client = SettingsTransaction;

type Row = Omit<Recommender, 'settings'> & { settings: Partial<Settings> };

export const recommenderStore = {
  /** The serving version of each recommender, by name. */
  list(client: Client, datasetId: number): Promise<Recommender[]> {
    return select(client, 'v.number = r.version ORDER BY r.name COLLATE "C"', datasetId);
  },

  /** Up to `count` versions, from number `newest` backward. */
  versions(
    client: Client,
    datasetId: number,
    name: string,
    newest: number,
    count: number,
  ): Promise<Recommender[]> {
    const clauses = 'r.name = $2 AND v.number <= $3 ORDER BY v.number DESC LIMIT $4';
    return select(client, clauses, datasetId, name, newest, count);
  },

  /** Adds the next version, and makes it the one that serves. */
  async append(client: Client, recommender: Omit<Recommender, 'version' | 'savedAt'>): Promise<Recommender> {
    const { datasetId, name, author, target, factors, settings, mix, rules, biases } = recommender;
    const { id, version } = await client.recommender.upsert({
      where: { datasetId_name: { datasetId, name } },
      create: { datasetId, name, version: 1 },
      update: { version: { increment: 1 } },
    });
    const { createdAt } = await client.recommenderVersion.create({
      data: {
        recommenderId: id,
        number: version,
        target,
        settings: { ...settings },
        mix: mix.map((signal) => ({ ...signal })),
        rules: rules as unknown as Prisma.InputJsonObject,
        biases,
        author,
        factors: { createMany: { data: factors.map((factor, position) => ({ ...factor, position })) } },
      },
      select: { createdAt: true },
    });
    return { ...recommender, version, savedAt: createdAt };
  },

  async delete(client: Client, datasetId: number, name: string): Promise<void> {
    await client.recommender.delete({ where: { datasetId_name: { datasetId, name } } });
  },
};

/** One statement, where `include` would take several and could meet a version whose factors were just deleted. */
async function select(client: Client, clauses: string, ...parameters: unknown[]): Promise<Recommender[]> {
  const rows = await client.$queryRawUnsafe<Row[]>(
    `SELECT r.dataset_id AS "datasetId", r.name, v.number AS version, v.author, v.created_at AS "savedAt",
       v.target, v.settings, v.mix, v.rules, v.biases,
       (SELECT json_agg(
          json_build_object('domains', domains, 'weight', weight, 'restartWeight', restart_weight) ORDER BY position
        ) FROM factor WHERE version_id = v.id) AS factors
     FROM recommender r JOIN recommender_version v ON v.recommender_id = r.id
     WHERE r.dataset_id = $1 AND ${clauses}`,
    ...parameters,
  );
  return rows.map((row) => ({ ...row, settings: completeSettings(row.settings) }));
}

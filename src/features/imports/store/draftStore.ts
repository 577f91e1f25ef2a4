import { randomUUID } from 'node:crypto';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { selectDatasets } from '../../datasets/store/selectDatasets.js';
import type { ImportTransaction } from './inImportTurn.js';

type NamedTable = 'domain' | 'event_type';

/**
 * Configuration that an import brings with it. `createDataset` and its kin commit on their own, which would leave
 * their rows behind when the process is killed; these rows commit with the events or not at all.
 */
export const draftStore = {
  async insertDataset(sql: ImportTransaction, name: string, timeZone: string): Promise<Dataset> {
    const [row] = await sql<{ id: number }[]>`
      INSERT INTO dataset (name, time_zone) VALUES (${name}, ${timeZone}) ON CONFLICT DO NOTHING RETURNING id`;
    if (!row) throw overtaken(`The dataset "${name}" was created`);
    const [{ dataset }] = await sql.unsafe<{ dataset: Dataset }[]>(`${selectDatasets} WHERE id = $1`, [
      row.id,
    ]);
    return dataset;
  },

  /** Gives a row an id now, and no real name until `publish`, so that no one who saves that name waits meanwhile. */
  async reserve(
    sql: ImportTransaction,
    table: NamedTable,
    datasetId: number,
    role?: 'USER' | 'ITEM',
  ): Promise<number> {
    const row = { dataset_id: datasetId, name: randomUUID(), ...(role && { role }) };
    const [{ id }] = await sql<{ id: number }[]>`INSERT INTO ${sql(table)} ${sql(row)} RETURNING id`;
    return id;
  },

  /** Call it with the dataset's row locked. */
  async publish(sql: ImportTransaction, table: NamedTable, id: number, name: string): Promise<void> {
    const { count } = await sql`
      UPDATE ${sql(table)} AS own SET name = ${name}
      WHERE id = ${id}
        AND NOT EXISTS (SELECT FROM ${sql(table)} WHERE dataset_id = own.dataset_id AND lower(name) = ${name})`;
    if (count === 0) throw overtaken(`The ${table.replace('_', ' ')} "${name}" was created`);
  },

  /** A type that no stored event has may be deleted at any time, until the dataset's row is locked. */
  async confirmTypes(sql: ImportTransaction, ids: number[]): Promise<void> {
    const { count } = await sql`SELECT FROM event_type WHERE id = ANY(${ids}::int[])`;
    if (count < ids.length) throw overtaken('An event type was deleted');
  },

  /** The entities of a reserved domain, which no other connection can see. Returns their ids, in order. */
  async insertEntities(sql: ImportTransaction, domainId: number, keys: string[]): Promise<number[]> {
    const rows = await sql<{ id: number; key: string }[]>`
      INSERT INTO entity (domain_id, key)
      SELECT ${domainId}, json_array_elements_text(${JSON.stringify(keys)}::text::json)
      RETURNING id, key`;
    const idByKey = new Map(rows.map(({ id, key }) => [key, id]));
    return keys.map((key) => idByKey.get(key)!);
  },
};

function overtaken(what: string): MeanderError {
  return new MeanderError('CONFLICT', `${what} while this import ran. Nothing was imported: run it again.`);
}

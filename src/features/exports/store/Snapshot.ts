import type { TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { EventFact } from '../../changes/Change.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { selectDatasets } from '../../datasets/store/selectDatasets.js';
import type { Attributes } from '../../entities/Entity.js';
import { isInUse } from '../../entities/store/isInUse.js';

export interface EntityRow {
  id: number;
  domainId: number;
  key: string;
  label: string | null;
  attributes: Attributes | null;
  listed: boolean;
  hidden: boolean;
  delisted: boolean;
  /** The key of the user that this visitor became. */
  mergedInto: string | null;
}

/** With one key, or null, per logged domain. */
export type EventRow = [keys: (string | null)[], ...rest: EventDetails];
type EventDetails = [
  time: number | null,
  weight: number,
  type: string | null,
  rating: number | null,
  id: string | null,
];

const batchSize = 5000;

/** A dataset as it was at one moment, however long it takes to read. */
export class Snapshot {
  private constructor(
    private readonly sql: TransactionSql,
    readonly dataset: Dataset,
    readonly eventCount: number,
  ) {}

  static async use<T>(
    { sql }: Database,
    { id, name }: Dataset,
    use: (snapshot: Snapshot) => Promise<T>,
  ): Promise<T> {
    const { result } = await sql.begin('isolation level repeatable read read only', async (transaction) => {
      await transaction`
        SELECT set_config('statement_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true),
          set_config('work_mem', '64MB', true), set_config('jit', 'off', true)`;
      const [row] = await transaction.unsafe<{ dataset: Dataset; count: number }[]>(
        `SELECT *, (SELECT event_count::float8 FROM dataset WHERE id = $1) AS count FROM (${selectDatasets} WHERE id = $1) AS own`,
        [id],
      );
      if (!row) throw new MeanderError('NOT_FOUND', `Dataset "${name}" was deleted.`, ['dataset']);
      return { result: await use(new Snapshot(transaction, row.dataset, row.count)) };
    });
    return result;
  }

  /** Oldest first. `inUse` leaves out merged visitors, and rows that have outlived their last event. */
  entities(domainIds: number[], { inUse }: { inUse: boolean }): AsyncIterable<EntityRow[]> {
    const { sql } = this;
    return sql<EntityRow[]>`
      SELECT id, domain_id AS "domainId", key, label, attributes, listed, hidden, delisted,
        (SELECT key FROM entity AS own WHERE own.id = entity.merged_into_id) AS "mergedInto"
      FROM entity WHERE domain_id = ANY(${domainIds}::int[]) AND ${inUse ? isInUse(sql) : sql`true`}
      ORDER BY id`.cursor(batchSize);
  }

  /** The digests of erased keys, with their times, and those of erased events, without. */
  erasures(): AsyncIterable<{ erased: string; at: number | null }[]> {
    return this.sql<{ erased: string; at: number | null }[]>`
      SELECT digest AS erased, round(date_part('epoch', erased_at) * 1000) AS at
      FROM erased_key WHERE dataset_id = ${this.dataset.id}
      UNION ALL SELECT fingerprint, NULL FROM erased_event WHERE dataset_id = ${this.dataset.id}`.cursor(
      batchSize,
    );
  }

  /** Which of an event's details any event has. */
  async detailsInUse(): Promise<boolean[]> {
    const [flags] = await this.sql`
      SELECT bool_or(time IS NOT NULL), bool_or(weight <> 1), bool_or(type_id IS NOT NULL), bool_or(rating IS NOT NULL),
        bool_or(external_id IS NOT NULL)
      FROM event WHERE dataset_id = ${this.dataset.id}`.values();
    return flags.map(Boolean);
  }

  /** The keys are held in memory, and the events are not. */
  async *events(order: 'by time' | 'as stored'): AsyncGenerator<EventRow[]> {
    const { sql, dataset } = this;
    const domainIds = dataset.loggedDomains.map(({ id }) => id);
    const places = new Map<number, [column: number, key: string]>();
    const keys = sql`SELECT id, domain_id, key FROM entity WHERE domain_id = ANY(${domainIds}::int[])`;
    for await (const rows of keys.values().cursor(batchSize)) {
      for (const [id, domainId, key] of rows as [number, number, string][])
        places.set(id, [domainIds.indexOf(domainId), key]);
    }
    const types = new Map(dataset.eventTypes.map(({ id, name }) => [id, name]));
    const events = sql`
      SELECT entity_ids, round(date_part('epoch', time) * 1000), weight, type_id, rating, external_id
      FROM event WHERE dataset_id = ${dataset.id} ${order === 'by time' ? sql`ORDER BY time, fingerprint` : sql``}`;
    for await (const rows of events.values().cursor(batchSize)) {
      yield (rows as [...EventFact, string | null][]).map(([entityIds, time, weight, typeId, rating, id]) => {
        const named = new Array<string | null>(domainIds.length).fill(null);
        for (const entityId of entityIds) {
          const [column, key] = places.get(entityId)!;
          named[column] = key;
        }
        return [named, time, weight, typeId === null ? null : types.get(typeId)!, rating, id];
      });
    }
  }
}

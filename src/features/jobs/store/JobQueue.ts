import { EventEmitter } from 'node:events';
import type PgBoss from 'pg-boss';
import type { TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import type { Attempt, Job } from '../Job.js';
import { attemptStore } from './attemptStore.js';
import { openBoss, queueName } from './openBoss.js';

type NewJob = Pick<Job, 'kind' | 'dataset' | 'recommender' | 'fileName' | 'author' | 'keyId'> &
  Pick<Attempt, 'input' | 'uploadId'> & { quotingFields: string[] };

const messageId = (jobId: number): string => `00000000-0000-0000-0000-${String(jobId).padStart(12, '0')}`;

/**
 * Hands jobs to workers through pg-boss. A queued job has one message there, sent and taken in the transaction that
 * changes its state. A running job has none: pg-boss would notice a dead worker only after the longest time that a job
 * may take, so the job's row has a heartbeat instead.
 */
export class JobQueue extends EventEmitter<{ added: [] }> {
  private boss?: Promise<PgBoss>;

  constructor(private readonly db: Database) {
    super();
  }

  /** On first use, so that a server's start does not wait for it. */
  open(): Promise<PgBoss> {
    return (this.boss ??= openBoss(this.db).catch((error: unknown) => {
      this.boss = undefined;
      throw error;
    }));
  }

  async add(job: NewJob): Promise<number> {
    const id = await this.inTransaction(async (transaction, boss, db) => {
      const [{ id }] = await transaction<{ id: number }[]>`
        INSERT INTO job (kind, dataset, recommender, input, upload_id, file_name, quoting_fields, author, key_id)
        VALUES (
          ${job.kind}, ${job.dataset}, ${job.recommender}, ${JSON.stringify(job.input)}::text::jsonb, ${job.uploadId},
          ${job.fileName}, ${job.quotingFields}::text[], ${job.author}, ${job.keyId}
        ) RETURNING id`;
      await boss.send(queueName, { id }, { db, id: messageId(id) });
      return id;
    });
    this.emit('added');
    return id;
  }

  /** Begins an attempt at the job that has waited longest, of any dataset or of these. */
  take(datasets?: readonly string[]): Promise<Attempt | null> {
    return this.inTransaction(async (transaction, boss, db) => {
      for (;;) {
        // pg-boss cannot choose among a queue's messages.
        const id = datasets
          ? await attemptStore.nextOf(transaction, datasets)
          : (await boss.fetch<{ id: number }>(queueName, { db }))[0]?.data.id;
        if (id === undefined) return null;
        await boss.deleteJob(queueName, messageId(id), { db });
        const attempt = await attemptStore.begin(transaction, id);
        if (attempt) return attempt;
      }
    });
  }

  /** Queues a job again, unless it was cancelled or has been lost too often. */
  release(attempt: Pick<Attempt, 'id' | 'attempts'>, wasLost: boolean): Promise<void> {
    return this.inTransaction(async (transaction, boss, db) => {
      if (await attemptStore.release(transaction, attempt, wasLost))
        await boss.send(queueName, { id: attempt.id }, { db, id: messageId(attempt.id), priority: 1 });
    });
  }

  private async inTransaction<Result>(
    work: (transaction: TransactionSql, boss: PgBoss, db: PgBoss.Db) => Promise<Result>,
  ): Promise<Result> {
    const boss = await this.open();
    return await this.db.sql.begin((transaction) =>
      work(transaction, boss, {
        executeSql: async (text, values: unknown[]) => ({
          rows: await transaction.unsafe(text, values.map((value) => value ?? null) as never[]),
        }),
      }),
    );
  }
}

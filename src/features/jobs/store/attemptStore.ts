import type { Fragment, Sql, TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import type { Attempt, Outcome, Progress } from '../Job.js';
import { erasedError } from './erasedError.js';

type Held = Pick<Attempt, 'id' | 'attempts'>;

/** A worker that has been silent for this long is taken for dead. */
const silenceSeconds = 15;

/** A worker that was wrongly taken for dead finds this false, and so writes nothing. */
const isHeld = (sql: Sql | TransactionSql, { id, attempts }: Held): Fragment =>
  sql`id = ${id} AND attempts = ${attempts} AND state = 'RUNNING'`;

export const attemptStore = {
  async nextOf(transaction: TransactionSql, datasets: readonly string[]): Promise<number | undefined> {
    const [job] = await transaction<{ id: number }[]>`
      SELECT id FROM job WHERE state = 'QUEUED' AND dataset = ANY(${datasets}::text[]) ORDER BY id LIMIT 1`;
    return job?.id;
  },

  /** Nothing, if the job was cancelled or deleted while it waited. */
  async begin(transaction: TransactionSql, id: number): Promise<Attempt | undefined> {
    const [attempt] = await transaction<Attempt[]>`
      UPDATE job
      SET state = 'RUNNING', attempts = attempts + 1, started_at = now(), heartbeat_at = now(), saw_erasure = false
      WHERE id = ${id} AND state = 'QUEUED'
      RETURNING id, kind, dataset, input, attempts, upload_id AS "uploadId", key_id AS "keyId"`;
    return attempt;
  },

  /** Says whether the attempt should go on. */
  async beat({ sql }: Database, held: Held, { progress, message }: Progress): Promise<boolean> {
    const [job] = await sql<{ goesOn: boolean }[]>`
      UPDATE job SET heartbeat_at = now(), progress = ${progress}, message = ${message}
      WHERE ${isHeld(sql, held)} RETURNING NOT cancel_requested AS "goesOn"`;
    return job?.goesOn ?? false;
  },

  async finish(
    { sql }: Database,
    held: Held,
    outcome: Extract<Outcome, { state: 'SUCCEEDED' | 'FAILED' }>,
  ): Promise<void> {
    const succeeded = outcome.state === 'SUCCEEDED';
    const result = sql`${succeeded ? toJson(outcome.result) : null}::text::jsonb`;
    const error = succeeded ? null : storable(outcome.error);
    await sql`
      WITH finished AS (
        UPDATE job SET
          state = ${outcome.state}, finished_at = now(), input = NULL, message = NULL, progress = ${succeeded ? 1 : null},
          result = CASE WHEN saw_erasure THEN ${result} - quoting_fields ELSE ${result} END,
          error = CASE WHEN ${!succeeded} AND saw_erasure AND quoting_fields <> '{}' THEN ${erasedError} ELSE ${error} END
        WHERE ${isHeld(sql, held)} RETURNING upload_id
      )
      DELETE FROM stored_file WHERE ${succeeded} AND id IN (SELECT upload_id FROM finished)`;
  },

  /** Ends an attempt that left no result. Says whether the job must be queued again. */
  async release(transaction: TransactionSql, held: Held, wasLost: boolean): Promise<boolean> {
    const [job] = await transaction<{ state: string }[]>`
      UPDATE job SET
        progress = NULL, message = NULL, losses = losses + ${Number(wasLost)},
        state = CASE
          WHEN cancel_requested THEN 'CANCELLED'
          WHEN losses + ${Number(wasLost)} >= ${maxLosses} THEN 'FAILED'
          ELSE 'QUEUED' END::job_state
      WHERE ${isHeld(transaction, held)} RETURNING state`;
    if (!job) return false;
    await transaction`DELETE FROM stored_file WHERE job_id = ${held.id}`;
    if (job.state === 'QUEUED') return true;
    const error = job.state === 'FAILED' ? lostError : null;
    await transaction`UPDATE job SET finished_at = now(), input = NULL, error = ${error} WHERE id = ${held.id}`;
    return false;
  },

  silent: ({ sql }: Database): Promise<Held[]> => sql<Held[]>`
    SELECT id, attempts FROM job
    WHERE state = 'RUNNING' AND heartbeat_at < now() - make_interval(secs => ${silenceSeconds})`,
};

const maxLosses = 3;
const lostError = `The job's process ended unexpectedly ${maxLosses} times. It may have run out of memory, or lost the database.`;

/** A message may quote a bad cell, and PostgreSQL stores neither NUL nor half a surrogate pair. */
function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\ufffd');
}

function toJson(result: unknown): string {
  return JSON.stringify(result, (_name, value: unknown) =>
    typeof value === 'string' ? storable(value) : value,
  );
}

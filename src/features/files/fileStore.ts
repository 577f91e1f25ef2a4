import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { isStorable } from '../checks/isStorable.js';
import type { StoredFile } from './StoredFile.js';

const chunkBytes = 2 ** 20;
const uploadMinutes = 60;
const foreignKeyViolation = '23503';

const deleted = (): MeanderError =>
  new MeanderError('CONFLICT', "The file was deleted. Erasing an entity deletes its dataset's files.");

/** Files go in and out a chunk at a time, with no transaction, so a slow client holds no connection or lock. */
export const fileStore = {
  async write(
    db: Database,
    file: Omit<StoredFile, 'id' | 'size'>,
    content: AsyncIterable<Buffer>,
  ): Promise<StoredFile> {
    const { sql } = db;
    const id = randomUUID();
    // The lock orders this with an erasure, which either finds the file or has marked the job.
    const created = await sql`
      INSERT INTO stored_file (id, dataset, name, job_id, key_id)
      SELECT ${id}, ${file.dataset}, ${file.name}, ${file.jobId}, ${file.keyId}
      WHERE ${file.jobId === null} OR EXISTS (SELECT FROM job WHERE id = ${file.jobId} AND NOT saw_erasure FOR SHARE)`;
    if (created.count === 0) throw deleted();
    try {
      let [position, size] = [0, 0];
      for await (const bytes of inChunks(content)) {
        await sql`INSERT INTO file_chunk (file_id, position, bytes) VALUES (${id}, ${position++}, ${bytes})`;
        size += bytes.length;
      }
      const completed = await sql`UPDATE stored_file SET size = ${size}, created_at = now() WHERE id = ${id}`;
      if (completed.count === 0) throw deleted();
      return { ...file, id, size };
    } catch (error) {
      await sql`DELETE FROM stored_file WHERE id = ${id}`;
      throw error instanceof postgres.PostgresError && error.code === foreignKeyViolation ? deleted() : error;
    }
  },

  async *read({ sql }: Database, { id, size }: StoredFile): AsyncGenerator<Buffer> {
    for (let position = 0, left = size; left > 0; position++) {
      const [chunk] = await sql<{ bytes: Buffer }[]>`
        SELECT bytes FROM file_chunk WHERE file_id = ${id} AND position = ${position}`;
      if (!chunk) throw deleted();
      left -= chunk.bytes.length;
      yield chunk.bytes;
    }
  },

  async find({ prisma }: Database, id: string): Promise<StoredFile | null> {
    const where = { id, size: { not: null } };
    return isStorable(id) ? ((await prisma.storedFile.findUnique({ where })) as StoredFile | null) : null;
  },

  outputsOf: ({ prisma }: Database, jobId: number): Promise<StoredFile[]> =>
    prisma.storedFile.findMany({
      where: { jobId, size: { not: null } },
      orderBy: { createdAt: 'asc' },
    }) as Promise<StoredFile[]>,

  /** Deletes a key's oldest uploads to a dataset that no job waits for, until `keep` are left. */
  async trimUploads({ sql }: Database, dataset: string, keyId: number | null, keep: number): Promise<void> {
    await sql`
      DELETE FROM stored_file WHERE id IN (
        SELECT id FROM stored_file
        WHERE ${isIdleUpload(sql)} AND dataset = ${dataset} AND key_id IS NOT DISTINCT FROM ${keyId}
        ORDER BY created_at DESC OFFSET ${keep}
      )`;
  },

  async pruneUploads({ sql }: Database): Promise<void> {
    await sql`
      DELETE FROM stored_file
      WHERE ${isIdleUpload(sql)} AND created_at < now() - make_interval(mins => ${uploadMinutes})`;
  },
};

function isIdleUpload(sql: postgres.Sql): postgres.Fragment {
  return sql`job_id IS NULL AND NOT EXISTS (
    SELECT FROM job WHERE job.upload_id = stored_file.id AND state IN ('QUEUED', 'RUNNING'))`;
}

async function* inChunks(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of content) {
    pieces.push(piece);
    if ((length += piece.length) < chunkBytes) continue;
    yield Buffer.concat(pieces);
    [pieces, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(pieces);
}

import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/** Keeps batches on disk between checking a file and loading it, so that memory does not grow with the file. */
export class Spool<Batch> implements AsyncIterable<Batch> {
  private readonly lengths: number[] = [];

  private constructor(private readonly file: FileHandle) {}

  /** Its file is unlinked at once, so even a killed process leaves none behind. */
  static async open<Batch>(): Promise<Spool<Batch>> {
    const path = join(tmpdir(), `meander-import-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    await unlink(path);
    return new Spool(file);
  }

  async add(batch: Batch): Promise<void> {
    const bytes = serialize(batch);
    this.lengths.push(bytes.length);
    await this.file.appendFile(bytes);
  }

  async *[Symbol.asyncIterator](): AsyncIterator<Batch> {
    let position = 0;
    for (const length of this.lengths) {
      const { buffer } = await this.file.read(Buffer.alloc(length), 0, length, position);
      position += length;
      yield deserialize(buffer) as Batch;
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}

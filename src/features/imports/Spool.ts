import type { FileHandle } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { openScratchFile } from './openScratchFile.js';

/** Keeps batches on disk between checking a file and loading it, so that memory does not grow with the file. */
export class Spool<Batch> implements AsyncIterable<Batch> {
  private readonly lengths: number[] = [];

  private constructor(private readonly file: FileHandle) {}

  static async open<Batch>(): Promise<Spool<Batch>> {
    return new Spool(await openScratchFile());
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

import { createHash } from 'node:crypto';
import type { InputFile } from './InputFile.js';

const sampleSize = 2 ** 20;

/** Tells the very same file again, from its size and both of its ends. */
export async function digestOfFile({ handle, size }: InputFile): Promise<string> {
  const hash = createHash('sha256').update(String(size));
  const length = Math.min(size, sampleSize);
  for (const position of [0, size - length]) {
    hash.update((await handle.read(Buffer.alloc(length), 0, length, position)).buffer);
  }
  return hash.digest('hex');
}

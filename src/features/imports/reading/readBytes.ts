import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { refusal } from '../refusal.js';
import { checkUnpackedSize } from './checkUnpackedSize.js';
import type { InputFile } from './InputFile.js';
import { isGzipped } from './isGzipped.js';
import { readStored } from './readStored.js';

/** A file's bytes in pieces, unpacked if it is gzipped. */
export async function* readBytes(
  file: InputFile,
  onProgress?: (share: number) => void,
): AsyncGenerator<Buffer> {
  checkUnpackedSize(file.size, file.size);
  const gunzip = (await isGzipped(file)) ? createGunzip({ chunkSize: 2 ** 16 }) : null;
  // The pipeline hands an error to its last stream, which throws it in the loop.
  const pieces: AsyncIterable<Buffer> = gunzip
    ? pipeline(readStored(file), gunzip, () => {})
    : readStored(file);
  let unpacked = 0;
  try {
    for await (const piece of pieces) {
      unpacked += piece.length;
      const packed = gunzip?.bytesWritten ?? unpacked;
      checkUnpackedSize(unpacked, packed);
      yield piece;
      onProgress?.(packed / file.size);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw String(code).startsWith('Z_')
      ? refusal(`The gzip file is damaged or cut short: ${message}.`)
      : error;
  }
}

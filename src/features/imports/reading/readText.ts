import { open } from 'node:fs/promises';
import { type Readable, pipeline } from 'node:stream';
import { TextDecoder } from 'node:util';
import { createGunzip } from 'node:zlib';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Source } from './Table.js';

const gzipSignature = Buffer.of(0x1f, 0x8b);

/** A file's text in pieces, unpacked if it is gzipped. */
export async function* readText(source: Source): AsyncGenerator<string> {
  const file = await open(source.path);
  try {
    const decoder = new TextDecoder(source.encoding, { fatal: true });
    const { buffer: start } = await file.read(Buffer.alloc(2), 0, 2, 0);
    const stored = file.createReadStream({ start: 0, autoClose: false });
    // The pipeline hands an error to its last stream, which throws it in the loop.
    const bytes: Readable = start.equals(gzipSignature)
      ? pipeline(stored, createGunzip({ chunkSize: 2 ** 16 }), () => {})
      : stored;
    for await (const chunk of bytes) {
      source.signal?.throwIfAborted();
      yield decoder.decode(chunk as Buffer, { stream: true });
      source.onProgress?.(stored.bytesRead / source.size);
    }
    yield decoder.decode();
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, source.encoding);
  } finally {
    await file.close();
  }
}

function explain(error: NodeJS.ErrnoException, encoding: string): Error {
  const advice = 'with --encoding, such as windows-1252, utf-16le or utf-16be.';
  const refuse = (message: string): Error => new MeanderError('BAD_USER_INPUT', message);
  if (error.code === 'ERR_ENCODING_NOT_SUPPORTED') {
    return refuse(`"${encoding}" is no known encoding. Name one ${advice}`);
  }
  if (error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
    return refuse(`The file is not ${encoding} text. Name its encoding ${advice}`);
  }
  if (String(error.code).startsWith('Z_')) {
    return refuse(`The gzip file is damaged or cut short: ${error.message}.`);
  }
  return error;
}

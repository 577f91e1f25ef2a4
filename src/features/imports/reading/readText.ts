import { TextDecoder } from 'node:util';
import type { Source } from '../formats/Records.js';
import { refusal } from '../refusal.js';
import { readBytes } from './readBytes.js';

/** A file's text in pieces. */
export async function* readText(
  { file, encoding = 'utf-8', signal }: Source,
  onProgress?: (share: number) => void,
): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const bytes of readBytes(file, onProgress)) {
      signal?.throwIfAborted();
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder.decode();
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, encoding);
  }
}

function explain(error: NodeJS.ErrnoException, encoding: string): Error {
  const advice = 'with --encoding, such as windows-1252, utf-16le or utf-16be.';
  if (error.code === 'ERR_ENCODING_NOT_SUPPORTED') {
    return refusal(`"${encoding}" is no known encoding. Name one ${advice}`, 'encoding');
  }
  if (error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
    return refusal(`The file is not ${encoding} text. Name its encoding ${advice}`, 'encoding');
  }
  return error;
}

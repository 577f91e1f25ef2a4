import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { explainFileError } from '../../platform/errors/explainFileError.js';
import { refusal } from '../imports/refusal.js';

/** Unlike an imported file, a backup may be of any size, and is read once. `-` is standard input. */
export async function* readBackupText(path: string): AsyncGenerator<string> {
  const stored: Readable = path === '-' ? process.stdin : createReadStream(path);
  const bytes = path.endsWith('.gz') ? pipeline(stored, createGunzip(), () => {}) : stored;
  try {
    yield* bytes.setEncoding('utf8');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (String(code).startsWith('Z_')) throw refusal(`The gzip file is cut short or damaged: ${message}.`);
    throw explainFileError(error, 'read', path);
  }
}

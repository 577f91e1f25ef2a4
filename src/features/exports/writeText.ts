import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { explainFileError } from '../../platform/errors/explainFileError.js';

export interface Destination {
  /** A path, gzipped if it ends in `.gz`. Standard output by default, or for `-`. */
  output?: string;
  signal?: AbortSignal;
}

/** Streams text out. A file appears whole or not at all, so a failed export never replaces a good one. */
export async function writeText(
  pieces: AsyncIterable<string> | Iterable<string>,
  { output = '-', signal }: Destination,
): Promise<void> {
  const writeTo = (target: Writable): Promise<void> =>
    output.endsWith('.gz')
      ? pipeline(pieces, createGzip(), target, { signal })
      : pipeline(pieces, target, { signal, end: target !== process.stdout });
  try {
    if (output === '-') return await writeTo(process.stdout);
    const existing = await stat(output).catch(() => null);
    if (existing && !existing.isFile()) return await writeTo(createWriteStream(output));
    const path = existing ? await realpath(output) : output;
    const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
    try {
      await writeTo(createWriteStream(partial, { mode: existing?.mode }));
      await rename(partial, path);
    } finally {
      await rm(partial, { force: true });
    }
  } catch (error) {
    signal?.throwIfAborted();
    // A reader such as `head` may stop early, which is no failure.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw explainFileError(error, 'write', output);
  }
}

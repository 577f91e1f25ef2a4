import { type FileHandle, open } from 'node:fs/promises';
import { basename } from 'node:path';
import { explainFileError } from '../../../platform/errors/explainFileError.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { containerOf } from '../formats/containerOf.js';
import { openScratchFile } from '../openScratchFile.js';
import { refusal } from '../refusal.js';
import { checkUnpackedSize } from './checkUnpackedSize.js';
import type { InputFile } from './InputFile.js';
import { readBytes } from './readBytes.js';

/** Paths, with `-` for standard input. An upload gives the name that its sender knows it by. */
export type FileSource = string | { path: string; name: string };
export type FileSources = FileSource | readonly FileSource[];

/** Opens files for as long as `use` runs. What can be read only once, such as a pipe, is saved first. */
export async function withFiles<T>(
  sources: FileSources,
  signal: AbortSignal | undefined,
  use: (files: InputFile[]) => Promise<T>,
): Promise<T> {
  const handles: FileHandle[] = [];

  async function save(name: string, bytes: AsyncIterable<Buffer>): Promise<InputFile> {
    const handle = await openScratchFile();
    handles.push(handle);
    let size = 0;
    for await (const chunk of bytes) {
      signal?.throwIfAborted();
      checkUnpackedSize((size += chunk.length), size);
      await handle.appendFile(chunk);
    }
    return { name, handle, size };
  }

  async function openFile(path: string, name: string): Promise<InputFile> {
    if (path === '-') return save('standard input', process.stdin);
    try {
      const handle = await open(path);
      handles.push(handle);
      const status = await handle.stat();
      if (status.isFile()) return { name, handle, size: status.size };
      return await save(name, handle.createReadStream({ autoClose: false }));
    } catch (error) {
      throw explainFileError(error, 'read', path);
    }
  }

  const list = [sources].flat();
  if (list.length === 0) throw refusal('Name a file to import.');
  if (list.length > limits.filesPerImport) {
    throw new MeanderError('LIMIT_EXCEEDED', `An import takes at most ${limits.filesPerImport} files.`);
  }
  try {
    const files: InputFile[] = [];
    for (const source of list) {
      const { path, name } = typeof source === 'string' ? { path: source, name: basename(source) } : source;
      const file = await openFile(path, name);
      // These formats are read from their end, which gzip does not allow.
      const { container, gzipped } = await containerOf(file);
      files.push(container && gzipped ? await save(file.name, readBytes(file)) : file);
    }
    return await use(files);
  } finally {
    await Promise.all(handles.map((handle) => handle.close()));
  }
}

import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** It is unlinked at once, so even a killed process leaves none behind. */
export async function openScratchFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `meander-import-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

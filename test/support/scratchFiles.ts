import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';

/** Gives a function that saves a file and returns its path. The files go when the suite ends. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'meander-files-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  let count = 0;
  return (content: string | Uint8Array, name = 'log.csv') => {
    const path = join(folder, `${count++}-${name}`);
    writeFileSync(path, content);
    return path;
  };
}

import type { FileHandle } from 'node:fs/promises';

/** An open file that can be read any number of times. */
export interface InputFile {
  /** For messages and the list of imports. */
  name: string;
  handle: FileHandle;
  size: number;
}

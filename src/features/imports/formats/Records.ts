import type { InputFile } from '../reading/InputFile.js';
import type { Layout, ReadOptions, Row } from '../reading/Table.js';

/** What a format gets. */
export interface Source extends ReadOptions {
  file: InputFile;
  signal?: AbortSignal;
  /** No more rows than this will be read. */
  rowLimit?: number;
}

/** What a format gives. */
export interface Records {
  layout: Layout;
  /** Left out by a format whose header is one of its rows. */
  columns?: string[];
  /** Every record. `onProgress` takes the share of the file that has been read. */
  read(onProgress?: (share: number) => void): AsyncIterable<Row[]>;
}

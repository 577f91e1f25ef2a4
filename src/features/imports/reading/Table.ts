/** One record of a file. `line` is where it starts, counted from 1. */
export interface Row {
  line: number;
  cells: string[];
}

/** A file as text cells, whatever its format. */
export interface Table {
  /** As the header spells them, trimmed. A column with no name is `''`. */
  columns: string[];
  /** The rows under the header, in batches, without the empty ones. Each call reads the file afresh. */
  rows(onProgress?: (share: number) => void): AsyncIterable<Row[]>;
}

export interface ReadOptions {
  /** A label of the WHATWG Encoding Standard. UTF-8 by default. */
  encoding?: string;
  /** The columns' names, for a file with no header. */
  columns?: string[];
}

/** What a format gets. `onProgress` takes the share of the file that has been read. */
export interface Source {
  path: string;
  size: number;
  encoding: string;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Yields every record of a file, the header among them. */
export type Format = (source: Source) => AsyncIterable<Row[]>;

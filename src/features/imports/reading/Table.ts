/** One record of a file. `line` is where it starts, counted from 1; in a table of several files, see `placeOf`. */
export interface Row {
  line: number;
  cells: string[];
  /** Why the record could not be split into cells. */
  fault?: string;
}

export interface Layout {
  format: 'delimited' | 'json' | 'excel' | 'parquet';
  delimiter?: string;
  sheet?: string;
  sheets?: string[];
}

/** One or more files as text cells, whatever their format. */
export interface Table {
  /** As the header spells them, trimmed. A column with no name is `''`. */
  columns: string[];
  /** Of the first file. */
  layout: Layout;
  fileNames: string[];
  /** The rows that were passed over above the header. */
  titles: string[];
  /** The rows under the header, in batches, without the empty ones. Each call reads afresh. No batch spans two files. */
  rows(onProgress?: (share: number) => void): AsyncIterable<Row[]>;
}

/** How a file becomes a table. */
export interface ReadOptions {
  /** A label of the WHATWG Encoding Standard. UTF-8 by default. */
  encoding?: string;
  /** The columns' names, for a file with no header. */
  columns?: string[];
  /** Told from the file by default. `tab` stands for a tab. */
  delimiter?: string;
  /** Of a workbook. The first by default. */
  sheet?: string;
}

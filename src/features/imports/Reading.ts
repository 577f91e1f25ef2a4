import type { DecimalMark } from './cells/numberFormats.js';
import type { TimeFormatName } from './cells/timeFormats.js';
import type { Table } from './reading/Table.js';

/** What a dataset remembers of how one kind of file is read. */
export interface SavedReading {
  header: string[];
  /** Those that `rememberedOptions` lists. */
  options: Record<string, string | string[]>;
  /** What the file itself settled, for a later one that does not. */
  usual: { timeFormat?: TimeFormatName; decimal?: DecimalMark };
}

/** Files that are open, and the options to read them by. */
export interface Reading<Options> {
  table: Table;
  /** Those given, and those remembered. */
  options: Options;
  /** The ones that were not given. */
  recalled: SavedReading['options'];
  usual: SavedReading['usual'];
  warnings: string[];
  /** How the header differs from the remembered one, if it does. */
  headerDifference?: string;
  /** Set if the header has changed in a way that a person must accept. */
  headerChange?: Error;
}

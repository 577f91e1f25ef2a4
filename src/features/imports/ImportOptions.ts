import type { DecimalMark } from './cells/numberFormats.js';
import type { ReadOptions } from './reading/Table.js';

/** What imports of events and of catalogues share. Options name columns by header, or by position from 1. */
export interface ImportOptions extends ReadOptions {
  dataset: string;
  ignore?: string[];
  /** Conditions that a row must all meet, such as `Quantity>0`. */
  where?: string[];
  /** Told from each column by default. */
  decimal?: DecimalMark;
  skipBadRows?: boolean;
  /** Where the skipped rows are written. By default a new file in the working folder, so a server must set it. */
  rejects?: string;
  /** Go on although the header is not one that the dataset remembers. */
  acceptHeader?: boolean;
  /** Use nothing that the dataset remembers. */
  fresh?: boolean;
}

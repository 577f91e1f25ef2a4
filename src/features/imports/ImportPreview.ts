import type { Role } from './events/EventImport.js';
import type { SavedReading } from './Reading.js';
import type { Problem } from './reading/BadRows.js';
import type { Place } from './reading/placeOf.js';
import type { Layout } from './reading/Table.js';

export interface PreviewOptions {
  /** Check only this many rows, which is quick however large the file is. All by default. */
  sampleSize?: number;
}

export interface PreviewColumn {
  /** `''` if the header gives it none. */
  name: string;
  /** Null if the reading stopped before the columns were given their uses. */
  use: Role | 'domain' | 'key' | 'attribute' | 'ignored' | null;
  /** The domain that it fills. */
  domain: string | null;
  /** A time format, `decimal point`, `decimal comma`, or an attribute's kind in lower case. */
  format: string | null;
  /** The different keys in the rows that were checked. */
  valueCount: number | null;
  /** The role that its name suggests, where it has none and no other column has that one. */
  guessedRole: Role | 'key' | null;
}

/** How files would be read. */
export interface ImportPreview {
  layout: Layout;
  columns: PreviewColumn[];
  /** The first rows as they are in the file, and the instant that each one's time was read as. */
  sampleRows: (Place & { cells: string[]; time: string | null })[];
  /** The rows that were checked, and whether those are all. */
  rowCount: number;
  complete: boolean;
  filteredCount: number;
  badRowCount: number;
  problems: Problem[];
  /** The zone of times without an offset. Null for a catalogue. */
  timeZone: string | null;
  recalled: SavedReading['options'];
  /** How the header differs from the remembered one. */
  headerDifference: string | null;
  warnings: string[];
  /** What would stop the import, and the option that it is about. */
  error: { message: string; option: string | null } | null;
}

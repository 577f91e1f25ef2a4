import type { SavedReading } from './Reading.js';
import type { Problem } from './reading/BadRows.js';

/** What imports of events and of catalogues both report. */
export interface ImportSummary {
  /** As `listImports` gives it. */
  importId: number;
  dataset: string;
  created: boolean;
  /** Every row under the header, whatever became of it. */
  rowCount: number;
  /** Rows that did not meet a condition. */
  filteredCount: number;
  /** Bad rows that were skipped. */
  rejectedCount: number;
  /** Null unless a row was skipped. */
  rejectsPath: string | null;
  problems: Problem[];
  /** The options that were not given but remembered. */
  recalled: SavedReading['options'];
  warnings: string[];
}

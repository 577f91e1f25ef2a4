import type { RowDestination } from './writeRows.js';

export interface ExportOptions extends RowDestination {
  /** Takes the share of the events, or of the rankings, that has been written. */
  onProgress?: (share: number) => void;
}

export interface ExportResult {
  rowCount: number;
  /** With these, an import reads the file back as it was. */
  importOptions: Record<string, string | string[]>;
}

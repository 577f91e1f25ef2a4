import type { LogShape } from './events/shapeOf.js';
import type { SavedReading } from './Reading.js';

/** One import that was made. */
export interface ImportRecord {
  id: number;
  fileNames: string[];
  /** The domain that a catalogue described. Null for events. */
  catalogueOf: string | null;
  rowCount: number;
  /** Events, or for a catalogue the entities that were new or changed. */
  addedCount: number;
  rejectedCount: number;
  replacedCount: number;
  /** Of its rows. Null if none has a time. */
  firstTime: Date | null;
  lastTime: Date | null;
  createdAt: Date;
  undoneAt: Date | null;
  reading: SavedReading;
}

/** What later imports need in order to recognise the rows of this one. */
export interface ImportTrace {
  shape: LogShape;
  fileDigests: string[];
  /** Of each file's rows that have neither time nor id, if they were added. */
  rowDigests: string[];
  appended: boolean;
  replacedAll: boolean;
}

export type TracedImport = ImportRecord & { trace: ImportTrace };

import type { TimeFormatName } from '../cells/timeFormats.js';
import type { ImportOptions } from '../ImportOptions.js';
import type { ImportSummary } from '../ImportSummary.js';

/** `user` to `label` name columns. */
export interface EventImportOptions extends ImportOptions {
  user?: string;
  item?: string;
  time?: string;
  weight?: string;
  id?: string;
  type?: string;
  rating?: string;
  label?: string;
  timeFormat?: TimeFormatName;
  /** Of times without an offset, and of the dataset if it is new. */
  timeZone?: string;
  /** Whether the `items` recommender offers users what they already had. */
  repeats?: boolean;
  /** The stored events that the file takes the place of: `FROM..TO`, `file` for its own span of time, or `all`. */
  replace?: string;
  /** Add rows even if they look like events that were imported with other columns or options. */
  append?: boolean;
}

export const roles = ['user', 'item', 'time', 'weight', 'id', 'type', 'rating', 'label'] as const;
export type Role = (typeof roles)[number];

export interface EventImportSummary extends ImportSummary {
  /** With the next two, and the filtered and rejected rows, it adds up to `rowCount`. */
  addedCount: number;
  alreadyThereCount: number;
  /** Rows left out because they are past events of someone who was erased. */
  erasedCount: number;
  /** Stored events that `replace` removed. */
  replacedCount: number;
  labelledCount: number;
  /** The column that played each role. */
  roles: Partial<Record<Role, string>>;
  domains: { name: string; valueCount: number; added: boolean }[];
  addedEventTypes: string[];
  /** The zone in which times without an offset were read. */
  timeZone: string;
  timeFormat: TimeFormatName | null;
  /** Null without an `items` recommender. `share` is that of the rows that repeat a user, item and type. */
  repeats: { allowed: boolean; basis: 'option' | 'file' | 'kept'; share: number } | null;
}

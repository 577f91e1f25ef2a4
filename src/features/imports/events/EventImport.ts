import type { TimeFormatName } from '../cells/timeFormats.js';
import type { ReadOptions } from '../reading/Table.js';

/** `user` to `label` and `ignore` name columns, by header or by position from 1. */
export interface EventImportOptions extends ReadOptions {
  dataset: string;
  user?: string;
  item?: string;
  time?: string;
  weight?: string;
  id?: string;
  type?: string;
  rating?: string;
  label?: string;
  ignore?: string[];
  timeFormat?: TimeFormatName;
  /** Of times without an offset, and of the dataset if it is new. */
  timeZone?: string;
  /** Whether the `items` recommender offers users what they already had. */
  repeats?: boolean;
}

export const roles = ['user', 'item', 'time', 'weight', 'id', 'type', 'rating', 'label'] as const;
export type Role = (typeof roles)[number];

export interface EventImportSummary {
  dataset: string;
  created: boolean;
  /** The sum of the three counts below. */
  rowCount: number;
  addedCount: number;
  alreadyThereCount: number;
  /** Rows left out because they are past events of someone who was erased. */
  erasedCount: number;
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
  warnings: string[];
}

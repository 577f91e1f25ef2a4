import type { Attribute } from '../../datasets/Dataset.js';
import type { ImportOptions } from '../ImportOptions.js';
import type { ImportSummary } from '../ImportSummary.js';

/** `key`, `label`, `list` and `text` name columns. */
export interface CatalogueImportOptions extends ImportOptions {
  /** The item domain by default. */
  domain?: string;
  key?: string;
  label?: string;
  list?: string[];
  listSeparator?: string;
  /** Columns that stay text even if they hold only numbers. */
  text?: string[];
  /** Of the dataset, if it is new. */
  timeZone?: string;
  /** The file is the domain's whole catalogue: hide what it leaves out, and show again what it lists. */
  hideMissing?: boolean;
}

export interface CatalogueImportSummary extends ImportSummary {
  domain: string;
  /** The distinct entities in the file, apart from erased ones. */
  count: number;
  /** Those of them that were new or different. */
  changedCount: number;
  erasedCount: number;
  hiddenCount: number;
  keyColumn: string;
  labelColumn: string | null;
  attributes: Pick<Attribute, 'name' | 'kind'>[];
}

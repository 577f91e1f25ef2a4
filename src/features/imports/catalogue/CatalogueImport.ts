import type { Attribute } from '../../datasets/Dataset.js';
import type { ReadOptions } from '../reading/Table.js';

/** `key`, `label`, `list`, `text` and `ignore` name columns, by header or by position from 1. */
export interface CatalogueImportOptions extends ReadOptions {
  dataset: string;
  /** The item domain by default. */
  domain?: string;
  key?: string;
  label?: string;
  list?: string[];
  listSeparator?: string;
  /** Columns that stay text even if they hold only numbers. */
  text?: string[];
  ignore?: string[];
  /** The file is the domain's whole catalogue: hide what it leaves out, and show again what it lists. */
  hideMissing?: boolean;
}

export interface CatalogueImportSummary {
  dataset: string;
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
  warnings: string[];
}

import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Attribute } from '../../datasets/Dataset.js';
import { type Column, Columns } from '../reading/Columns.js';
import { checkColumnName } from '../reading/checkColumnName.js';
import type { CatalogueImportOptions } from './CatalogueImport.js';
import type { Subject } from './openCatalogue.js';

export interface CataloguePlan {
  key: Column;
  label: Column | undefined;
  /** A kind is missing where neither an option nor the dataset gives it. */
  attributes: { column: Column; kind: Attribute['kind'] | undefined }[];
  unnamed: Column[];
}

/** Decides what each column of a catalogue means. Every column without a role is an attribute. */
export function planCatalogue(
  names: string[],
  options: CatalogueImportOptions,
  domain: Subject,
): CataloguePlan {
  const columns = new Columns(names, options.ignore);
  const lists = (options.list ?? []).map((name) => columns.claim('list', name)!);
  const texts = (options.text ?? []).map((name) => columns.claim('text', name)!);
  const givenLabel = columns.claim('label', options.label);
  const key = columns.claim('key', options.key) ?? columns.claimByName('key', ...domain.keyNames);
  if (!key) {
    const message = `No column is called "${domain.name}". Name the one that holds the keys with --key: ${names.join(', ')}.`;
    throw new MeanderError('BAD_USER_INPUT', message, ['key']);
  }
  const label = givenLabel ?? columns.claimByName('label', 'label');

  const attributes = [...lists, ...texts, ...columns.rest()]
    .sort((a, b) => a.index - b.index)
    .map((column) => {
      checkColumnName(column, 'an attribute');
      const known = domain.attributes.find(({ name }) => name.toLowerCase() === column.name.toLowerCase());
      const kind = lists.includes(column) ? 'LIST' : texts.includes(column) ? 'TEXT' : known?.kind;
      return { column, kind } as const;
    });
  return { key, label, attributes, unnamed: columns.unnamed() };
}

import type { Database } from '../../../platform/database/Database.js';
import { checkDomainName } from '../../datasets/checkDomainName.js';
import type { Dataset, LoggedDomain } from '../../datasets/Dataset.js';
import { findDataset } from '../../datasets/store/findDataset.js';
import { requireLoggedDomain } from '../../entities/requireLoggedDomain.js';
import { type Memory, openReading } from '../openReading.js';
import type { Reading } from '../Reading.js';
import type { InputFile } from '../reading/InputFile.js';
import { refusal } from '../refusal.js';
import { importStore } from '../store/importStore.js';
import type { CatalogueImportOptions } from './CatalogueImport.js';

/** The domain that a catalogue describes, which need not exist yet. */
export interface Subject extends Omit<LoggedDomain, 'id'> {
  /** The names by which the column of keys is found. */
  keyNames: string[];
}

export async function openCatalogue(
  db: Database,
  files: InputFile[],
  options: CatalogueImportOptions,
  source: Pick<Memory, 'signal' | 'rowLimit'>,
): Promise<{ dataset: Dataset | null; subject: Subject; reading: Reading<CatalogueImportOptions> }> {
  const dataset = await findDataset(db, options.dataset);
  const { name, attributes } = dataset
    ? domainOf(dataset, options.domain)
    : { name: checkDomainName(options.domain ?? 'item', ['domain']), attributes: [] };
  const role = name === dataset?.itemDomain ? ['item'] : name === dataset?.userDomain ? ['user'] : [];
  const subject = { name, attributes, keyNames: [name, ...role, 'key', 'id'] };
  const earlier = dataset ? await importStore.list(db, dataset.id, { catalogueOf: name }) : [];
  const reading = await openReading(files, options, {
    ...source,
    readings: earlier.map(({ reading }) => reading),
    knownNames: [...subject.keyNames, 'label', ...attributes.map(({ name }) => name)],
  });
  return { dataset, subject, reading };
}

function domainOf(dataset: Dataset, given: string | undefined): LoggedDomain {
  const name = given ?? dataset.itemDomain;
  if (name !== null) return requireLoggedDomain(dataset, name, ['domain']);
  const choices = dataset.loggedDomains.map((domain) => domain.name).join(', ');
  const message = `Dataset "${dataset.name}" has no item domain. Name the one to describe with --domain: ${choices}.`;
  throw refusal(message, 'domain');
}

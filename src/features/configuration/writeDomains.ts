import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkName } from '../checks/checkName.js';
import { checkDerivedDomain } from '../datasets/checkDerivedDomain.js';
import { checkDomainCount } from '../datasets/checkDomainCount.js';
import { checkDomainNames } from '../datasets/checkDomainNames.js';
import type { Dataset } from '../datasets/Dataset.js';
import { domainStore } from '../datasets/store/domainStore.js';
import { readDataset } from '../datasets/store/readDataset.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import { requireLoggedDomain } from '../entities/requireLoggedDomain.js';
import type { ConfigurationFile } from './ConfigurationFile.js';
import { configurationStore } from './store/configurationStore.js';

/** Saves a file's domains and attributes, and returns their parts' names. Logged ones hold data, so none is deleted. */
export async function writeDomains(
  transaction: SettingsTransaction,
  before: Dataset,
  file: ConfigurationFile,
  mayDelete: (part: string) => boolean,
): Promise<string[]> {
  const { id } = before;
  const names = checkDomainNames(
    file.domains.map(({ name }) => name),
    ['domains'],
  );
  const parts = names.map((name) => `domain ${name}`);
  const derived = file.derivedDomains.map(({ name }) => name.trim().toLowerCase());
  checkDistinct(derived, (name) => `The domain "${name}"`, ['derivedDomains']);
  for (const { name } of before.derivedDomains) {
    if (names.includes(name))
      throw new MeanderError('ALREADY_EXISTS', `"${name}" is already a derived domain.`, ['domains']);
    if (!derived.includes(name) && mayDelete(`derived domain ${name}`))
      await domainStore.delete(transaction, id, name);
  }
  await domainStore.addLogged(
    transaction,
    id,
    names.filter((name) => !before.loggedDomains.some((domain) => domain.name === name)),
  );

  let dataset = await readDataset(transaction, id);
  for (const [index, { attributes }] of file.domains.entries()) {
    const domain = requireLoggedDomain(dataset, names[index]);
    const field = ['domains', index, 'attributes'];
    checkDistinct(attributes, ({ name }) => `The attribute "${name.toLowerCase()}"`, field);
    for (const attribute of attributes) {
      checkName(attribute.name, field);
      const known = domain.attributes.find(({ name }) => name.toLowerCase() === attribute.name.toLowerCase());
      const { name } = known ?? attribute;
      if (known)
        await domainStore.setPublic(transaction, id, { domain: domain.name, name, public: attribute.public });
      else await configurationStore.addAttribute(transaction, domain.id, attribute);
      parts.push(`attribute ${domain.name}.${name}`);
    }
  }

  dataset = await readDataset(transaction, id);
  for (const [index, draft] of file.derivedDomains.entries()) {
    await domainStore.saveDerived(
      transaction,
      id,
      checkDerivedDomain(dataset, draft, ['derivedDomains', index]),
    );
  }
  checkDomainCount(await readDataset(transaction, id), 0, ['domains']);
  return [...parts, ...derived.map((name) => `derived domain ${name}`)];
}

import { limits } from '../../../platform/limits.js';
import { checkDomainCount } from '../../datasets/checkDomainCount.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { checkColumnName } from '../reading/checkColumnName.js';
import { type Column, Columns } from '../reading/Columns.js';
import { foldName } from '../reading/foldName.js';
import { refusal } from '../refusal.js';
import { type EventImportOptions, type Role, roles } from './EventImport.js';

export interface ColumnPlan {
  roles: Partial<Record<Role, Column>>;
  /** The user's and the item's among them, in the file's order. */
  domains: { name: string; column: Column }[];
  userDomain: string | null;
  itemDomain: string | null;
  unnamed: Column[];
}

/** Decides what each column of a log means, from the options, then the dataset, then the columns' names. */
export function planColumns(
  names: string[],
  options: EventImportOptions,
  dataset: Dataset | null,
): ColumnPlan {
  const columns = new Columns(names, options.ignore);
  const found: ColumnPlan['roles'] = {};
  for (const role of roles) found[role] = columns.claim(role, options[role]);
  found.time ??= columns.claimByName('time', 'time');

  const domains: ColumnPlan['domains'] = [];
  const [userDomain, itemDomain] = (['user', 'item'] as const).map((role) => {
    found[role] ??= columns.claimByName(role, ...usualNames(role, dataset));
    const column = found[role];
    if (!column) return null;
    const name = dataset ? domainOfRole(dataset, role, column) : column.name.toLowerCase();
    domains.push({ name, column });
    return name;
  });
  for (const column of columns.rest()) {
    const name = domainOfColumn(column, dataset);
    const rival = domains.find((domain) => domain.name === name)?.column.name;
    if (rival)
      refuse(`The columns "${rival}" and "${column.name}" would both fill "${name}". Pass one to --ignore.`);
    domains.push({ name, column });
  }
  domains.sort((a, b) => a.column.index - b.column.index);

  if (domains.length === 0) refuse('No column is left to be a domain, so the events would name nothing.');
  if (found.label && !found.item) refuse('--label labels the item, so name its column with --item.');
  if (options.timeFormat && !found.time) refuse('--time-format needs a time column. Name it with --time.');
  if (!options.columns && Object.values(found).every((column) => !column)) checkIsHeader(names, dataset);
  checkNewDomains(domains, dataset);
  return { roles: found, domains, userDomain, itemDomain, unnamed: columns.unnamed() };
}

/** A header that is spaced differently this time still fills the same domain. */
function domainOfColumn({ name }: Column, dataset: Dataset | null): string {
  const lower = name.toLowerCase();
  if (!dataset || hasDomain(dataset, lower)) return lower;
  return dataset.loggedDomains.find((domain) => foldName(domain.name) === foldName(name))?.name ?? lower;
}

function usualNames(role: 'user' | 'item', dataset: Dataset | null): string[] {
  if (!dataset) return [role];
  const domain = dataset[`${role}Domain`];
  if (domain === null) return [];
  return hasDomain(dataset, role) ? [domain] : [domain, role];
}

/** In a dataset that exists, a role's column fills that role's domain, whatever the column is called. */
function domainOfRole(dataset: Dataset, role: 'user' | 'item', column: Column): string {
  const domain = dataset[`${role}Domain`];
  if (domain === null) refuse(`Dataset "${dataset.name}" has no ${role} domain, so leave out --${role}.`);
  const name = column.name.toLowerCase();
  if (name !== domain && hasDomain(dataset, name)) {
    refuse(`--${role} names "${column.name}", but the ${role} of dataset "${dataset.name}" is "${domain}".`);
  }
  return domain;
}

function checkNewDomains(domains: ColumnPlan['domains'], dataset: Dataset | null): void {
  const added = domains.filter(({ name }) => !(dataset && hasDomain(dataset, name)));
  for (const { name, column } of added) {
    checkColumnName(column, 'a domain');
    if (dataset?.derivedDomains.some((derived) => derived.name === name)) {
      refuse(
        `Dataset "${dataset.name}" already has a derived domain "${name}". Rename the column, or --ignore it.`,
      );
    }
  }
  if (dataset) checkDomainCount(dataset, added.length, ['ignore']);
  else if (added.length > limits.domains)
    refuse(`A dataset holds at most ${limits.domains} domains. Pass some columns to --ignore.`);
}

function checkIsHeader(names: string[], dataset: Dataset | null): void {
  const filled = names.filter((name) => name !== '');
  if (filled.length === 1 && !(dataset && hasDomain(dataset, filled[0].toLowerCase()))) {
    refuse(
      `The first row holds only "${filled[0]}". If its columns are not told apart, name what separates them with --delimiter.`,
    );
  }
  const value = names.find(
    (name) => /^\d/.test(name) && !(dataset && hasDomain(dataset, name.toLowerCase())),
  );
  if (!value) return;
  refuse(
    `The first row holds "${value}", so it looks like data and not a header. Name the columns with --columns.`,
  );
}

function hasDomain(dataset: Dataset, name: string): boolean {
  return dataset.loggedDomains.some((domain) => domain.name === name);
}

function refuse(message: string): never {
  throw refusal(message);
}

import type { Dataset } from '../../datasets/Dataset.js';
import type { Domain } from '../../datasets/Domain.js';
import { isPrivateIn } from '../../datasets/isPrivateIn.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { Seed } from '../../entities/EntityRef.js';
import type { Caller } from '../../keys/Caller.js';
import { requireScope } from '../../keys/requireScope.js';
import type { Model } from '../Model.js';
import { findAttribute } from '../rules/findAttribute.js';
import type { Options } from './checkOptions.js';

/** Refuses a caller without READ whatever would reveal users, their history or a private attribute. */
export function checkDisclosure(
  caller: Caller,
  model: Model,
  dataset: Dataset,
  seeds: readonly Seed[],
  options: Options,
): void {
  if (caller.scopes.has('READ')) return;
  const refuse = (action: string): void => requireScope(caller, 'READ', action);
  const isPrivate = (domain: Domain): boolean => isPrivateIn(dataset, domain);
  const { target, spec, recipe } = model;

  if (rootOf(target).name === dataset.userDomain) refuse('Ranking users');
  if (isPrivate(target)) refuse('Ranking a private attribute');
  if (options.excludeSeen !== spec.settings.excludeSeen) refuse('Overriding excludeSeen');
  for (const { attribute } of options.where) {
    if (findAttribute(dataset, target, attribute)?.public === false) refuse(`Filtering by "${attribute}"`);
  }
  for (const { domain } of seeds) {
    const given = requireDomain(dataset, domain);
    // A private attribute may be context, but one of the targets' own would list those that have it.
    const isContext =
      recipe.domains.some(({ name }) => name === domain) && rootOf(given).name !== rootOf(target).name;
    if (!isContext && isPrivate(given)) refuse(`Querying by "${domain}"`);
  }
  // A bias adds nothing to what is seen, so one on a user would return that user's history.
  for (const { entities, when } of options.inlineBiases) {
    const domainOf = (ref: { domain: string }): Domain => requireDomain(dataset, ref.domain);
    const isOutside = entities.map(domainOf).some((domain) => rootOf(domain).name !== rootOf(target).name);
    if (isOutside || [...entities, ...when].map(domainOf).some(isPrivate)) {
      refuse('An inline bias on anything but targets and their public attributes');
    }
  }
}

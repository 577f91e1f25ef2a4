import type { Dataset } from './useDataset';

/** The domain that most naturally goes with another: the user, or failing that the item or any other. */
export function counterpartOf({ userDomain, itemDomain, domains }: Dataset, domain: string): string {
  // Every dataset has the time domains, so there is always one.
  return [userDomain, itemDomain, ...domains.map(({ name }) => name)].find(
    (name) => name && name !== domain,
  )!;
}

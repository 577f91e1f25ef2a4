import type { Dataset } from '../../datasets/Dataset.js';
import { roles } from './EventImport.js';
import type { Named } from './reserveNames.js';
import type { ScannedLog } from './scanLog.js';

/** What a person may not have meant. `before` is the dataset as the import found it. */
export function warningsFor(
  { plan, keys, unweightedCount }: ScannedLog,
  domains: Named[],
  before: Dataset | null,
  zone: string,
): string[] {
  const warnings: string[] = [];
  const added = domains.filter(({ added }) => added).map(({ name }) => name);
  for (const role of roles) {
    if (role === 'user' || role === 'item') {
      if (plan.roles[role] || (before && before[`${role}Domain`] === null)) continue;
      const result = before ? `these events have no ${role}` : 'the dataset has no starting recommenders';
      warnings.push(`No column is the ${role}, so ${result}. --${role} names one.`);
    } else if (added.includes(role) && !plan.roles[role]) {
      warnings.push(
        `The column "${role}" became a domain. To be read as the ${role}, it needs --${role} ${role}.`,
      );
    }
  }
  plan.domains.forEach(({ name }, index) => {
    const spaced = keys[index].find((key) => key !== key.trim());
    if (spaced)
      warnings.push(`Keys are exact text, so the ${name} ${JSON.stringify(spaced)} keeps its outer spaces.`);
  });
  if (unweightedCount > 0)
    warnings.push(`Rows with an empty weight count as 1. There are ${unweightedCount}.`);
  if (before && added.length > 0) {
    warnings.push(
      `The dataset gained the domains ${added.join(', ')}. A row that fills one matches no earlier event.`,
    );
  }
  if (before && zone !== before.timeZone) {
    warnings.push(`--time-zone applied to this file alone. The dataset's zone stays ${before.timeZone}.`);
  }
  return warnings;
}

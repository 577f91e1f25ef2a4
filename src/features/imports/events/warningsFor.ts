import type { Dataset } from '../../datasets/Dataset.js';
import { formatOptions } from '../formatOptions.js';
import { readingWarnings } from '../readingWarnings.js';
import { roles } from './EventImport.js';
import { guessRoles } from './guessRoles.js';
import type { ScannedLog } from './scanLog.js';

/** Fewer rows than this say little about a column. */
const enoughRows = 50;
const placeholder = /^(null|none|n\/a|#n\/a|#[a-z/0]+[!?]|undefined|\\N)$/i;

/** What will hurt results, or what a person may not have meant. `before` is the dataset as the import found it. */
export function warningsFor(log: ScannedLog, before: Dataset | null): string[] {
  const { plan, timeZone, reading, goodCount } = log;
  const added = plan.domains.filter(
    ({ name }) => !before?.loggedDomains.some((domain) => domain.name === name),
  );
  const warnings = [
    ...readingWarnings(reading),
    ...ofRoles(log, before, added),
    ...ofKeys(log),
    ...ofEmptyCells(log),
  ];
  if (goodCount === 0) warnings.push('The file gives no event.');
  if (before && added.length > 0) {
    warnings.push(
      `The dataset gained the domains ${added.map(({ name }) => name).join(', ')}, which its earlier events leave empty.`,
    );
  }
  if (before && timeZone !== before.timeZone) {
    warnings.push(`--time-zone applied to this file alone. The dataset's zone stays ${before.timeZone}.`);
  }
  return warnings;
}

function* ofRoles(
  { plan }: ScannedLog,
  before: Dataset | null,
  added: ScannedLog['plan']['domains'],
): Generator<string> {
  const plain = added.filter(({ name }) => name !== plan.userDomain && name !== plan.itemDomain);
  const guesses = guessRoles(
    plain.map(({ column }) => column.name),
    roles.filter((role) => !plan.roles[role]),
  );
  for (const role of roles) {
    const guess = guesses[role];
    const option = guess && formatOptions({ [role]: guess });
    if (role === 'user' || role === 'item') {
      if (plan.roles[role] || (before && before[`${role}Domain`] === null)) continue;
      const result = before ? `these events have no ${role}` : 'the dataset has no starting recommenders';
      yield `No column is the ${role}, so ${result}. ${option ?? `--${role}`} names one.`;
    } else if (option) {
      yield `The column "${guess}" became a domain. To be read as the ${role}, it needs ${option}.`;
    }
  }
}

function* ofKeys({ plan, keys, goodCount, emptyCounts }: ScannedLog): Generator<string> {
  for (const [index, { name, column }] of plan.domains.entries()) {
    const values = keys[index];
    const role = name === plan.userDomain ? 'user' : name === plan.itemDomain ? 'item' : null;
    const filled = goodCount - (role ? emptyCounts[role] : 0);
    if (filled >= enoughRows && values.length >= 0.95 * filled) {
      const advice = role
        ? `Is it really the ${role}?`
        : `Leave it out with ${formatOptions({ ignore: column.name })}.`;
      yield `Nearly every row has a ${name} of its own, so that domain links nothing. ${advice}`;
    } else if (filled >= enoughRows && values.length === 1 && role) {
      yield `Every row has the same ${name}. Is it really the ${role}?`;
    }
    const quoted = (test: (key: string) => boolean): string | undefined => JSON.stringify(values.find(test));
    const spaced = quoted((key) => key !== key.trim());
    if (spaced) yield `Keys are exact text, so the ${name} ${spaced} keeps its outer spaces.`;
    const standIn = quoted((key) => placeholder.test(key));
    if (standIn)
      yield `Keys are exact text, so all rows with the ${name} ${standIn} share one entity. --where leaves rows out.`;
    const mangled = quoted((key) => /^\d\.\d+E\+\d\d$/.test(key));
    if (mangled) yield `The ${name} ${mangled} looks like a long number that a spreadsheet has rounded.`;
    const list = quoted((key) => key.startsWith('["'));
    if (list)
      yield `An event names one ${name}, so the list ${list} is one key. Lists belong in a catalogue.`;
  }
}

function* ofEmptyCells({ emptyCounts }: ScannedLog): Generator<string> {
  const effects = {
    user: 'add to no one’s taste',
    item: 'count for no item',
    time: 'have no age, and are added again by any other file that holds them',
    weight: 'count as 1',
  };
  for (const [role, count] of Object.entries(emptyCounts)) {
    if (count === 0) continue;
    yield `Rows with an empty ${role} ${effects[role as keyof typeof effects]}. There are ${count.toLocaleString('en')}.`;
  }
}

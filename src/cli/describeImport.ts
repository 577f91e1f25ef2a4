import type { EventImportSummary } from '../features/imports/events/EventImport.js';
import { counted } from './counted.js';
import { describeRows } from './describeRows.js';
import { formatSummary } from './formatSummary.js';

/** What an import did and what it assumed, for a person to read. */
export function describeImport(summary: EventImportSummary): string {
  const { dataset, created, rowCount, addedCount, alreadyThereCount, erasedCount, labelledCount } = summary;
  const { timeZone, timeFormat, addedEventTypes } = summary;
  const roles = Object.entries(summary.roles).map(([role, column]) => `${role} = ${column}`);
  const domains = summary.domains.map(({ name, valueCount }) => `${name} (${counted(valueCount, 'value')})`);
  const details = {
    ...describeRows(summary),
    Replaced: summary.replacedCount > 0 && `${counted(summary.replacedCount, 'stored event')} removed`,
    Erased: erasedCount > 0 && `${counted(erasedCount, 'row')} left out, as past events of erased entities`,
    Roles: roles.join(', ') || 'none',
    Domains: domains.join(', '),
    Times: timeFormat ?? 'none',
    Zone: `${timeZone}${created ? ' (--time-zone sets it for a new dataset)' : ''}`,
    Repeats: describeRepeats(summary.repeats),
    'New types': addedEventTypes.length > 0 && `${addedEventTypes.join(', ')}, each with weight 1`,
    Labels: labelledCount > 0 && `set on ${counted(labelledCount, 'item')}`,
  };
  const headline =
    `Read ${counted(rowCount, 'row')} into ${created ? 'the new dataset' : 'the dataset'} "${dataset}": ` +
    `${addedCount.toLocaleString('en')} added, ${alreadyThereCount.toLocaleString('en')} already there.`;
  return formatSummary(headline, details, summary.warnings);
}

function describeRepeats(repeats: EventImportSummary['repeats']): string | null {
  if (!repeats) return null;
  const { allowed, basis, share } = repeats;
  const reasons = {
    option: 'as asked',
    kept: 'as before',
    file: `since ${Math.round(share * 100)}% of the rows repeat a user and item (${allowed ? '--no-repeats' : '--repeats'} changes that)`,
  };
  return `items are ${allowed ? '' : 'not '}recommended again, ${reasons[basis]}`;
}

import type { Domain } from '../datasets/Domain.js';
import type { Replica } from './Replica.js';

/** A logged entity exists while it has an event or is in the catalogue. So deleting its events leaves no trace of it. */
export function exists(
  { catalogue, events }: Replica,
  domain: Extract<Domain, { kind: 'logged' }>,
  code: number,
): boolean {
  const column = catalogue.columnOf(domain.id);
  return events.eventCountOf(column, code) > 0 || catalogue.columns[column].details[code]?.listed === true;
}

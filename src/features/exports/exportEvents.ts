import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { ExportOptions, ExportResult } from './ExportResult.js';
import type { Cell } from './RowFormat.js';
import { Snapshot } from './store/Snapshot.js';
import { unusedName } from './unusedName.js';
import { writeRows } from './writeRows.js';

const details = ['time', 'weight', 'type', 'rating', 'id'];

/** Writes a log in the order of time: a column per logged domain, and one for each detail that any event has. */
export function exportEvents(db: Database, dataset: Dataset, options: ExportOptions): Promise<ExportResult> {
  return Snapshot.use(db, dataset, async (snapshot) => {
    const { loggedDomains, userDomain, itemDomain, timeZone } = snapshot.dataset;
    const domains = loggedDomains.map(({ name }) => name);
    const inUse = await snapshot.detailsInUse();
    const roles = details
      .filter((_, index) => inUse[index])
      .map((role) => [role, unusedName(role, 'event', domains)] as const);
    async function* batches(): AsyncGenerator<Cell[][]> {
      let done = 0;
      for await (const events of snapshot.events('by time')) {
        yield events.map(([keys, time, ...rest]) => [
          ...keys,
          ...[time === null ? null : new Date(time).toISOString(), ...rest].filter(
            (_, index) => inUse[index],
          ),
        ]);
        options.onProgress?.((done += events.length) / snapshot.eventCount);
      }
    }
    const columns = [...domains, ...roles.map(([, column]) => column)];
    const rowCount = await writeRows({ columns, batches: batches() }, options);
    const people = { ...(userDomain && { user: userDomain }), ...(itemDomain && { item: itemDomain }) };
    return { rowCount, importOptions: { ...people, ...Object.fromEntries(roles), timeZone } };
  });
}

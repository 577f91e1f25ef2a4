import type { Database } from '../../platform/database/Database.js';
import { loadConfiguration } from '../live/loadConfiguration.js';
import type { Dataset } from '../datasets/Dataset.js';
import { toConfigurationFile } from '../configuration/toConfigurationFile.js';
import { portableSalt } from '../privacy/portableSalt.js';
import type { ExportOptions } from './ExportResult.js';
import { Snapshot } from './store/Snapshot.js';
import { writeText } from './writeText.js';

const lines = (values: unknown[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join('');

/**
 * Writes all that decides a ranking as JSON Lines, for `restoreDataset`: the configuration, an object per entity and
 * per erasure, an array per event, and the counts, by which a file that was cut short is known.
 */
export async function exportDataset(
  db: Database,
  dataset: Dataset,
  options: ExportOptions,
): Promise<{ entityCount: number; eventCount: number }> {
  const settings = await loadConfiguration(db, dataset);
  return Snapshot.use(db, dataset, async (snapshot) => {
    const domains = new Map(snapshot.dataset.loggedDomains.map(({ id, name }) => [id, name]));
    const counts = { entityCount: 0, eventCount: 0 };
    async function* pieces(): AsyncGenerator<string> {
      yield lines([
        {
          meanderDataset: 1,
          salt: portableSalt(snapshot.dataset),
          configuration: toConfigurationFile({ ...settings, dataset: snapshot.dataset }),
        },
      ]);
      for await (const entities of snapshot.entities([...domains.keys()], { inUse: false })) {
        counts.entityCount += entities.length;
        yield lines(
          entities.map(({ domainId, key, label, attributes, listed, hidden, delisted, mergedInto }) => {
            const details = Object.entries({ label, attributes, listed, hidden, delisted, mergedInto });
            return {
              domain: domains.get(domainId),
              key,
              ...Object.fromEntries(details.filter(([, value]) => value)),
            };
          }),
        );
      }
      let erasureCount = 0;
      for await (const erasures of snapshot.erasures()) {
        erasureCount += erasures.length;
        yield lines(erasures);
      }
      for await (const events of snapshot.events('as stored')) {
        yield lines(events);
        counts.eventCount += events.length;
        options.onProgress?.(counts.eventCount / snapshot.eventCount);
      }
      yield lines([{ ...counts, erasureCount }]);
    }
    await writeText(pieces(), options);
    return counts;
  });
}

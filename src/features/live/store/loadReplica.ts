import type { Logger } from 'pino';
import type { Compute } from '../../../compute/Compute.js';
import type { Database } from '../../../platform/database/Database.js';
import { databaseStart } from '../../../platform/database/databaseStart.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { checkCeiling } from '../checkCeiling.js';
import { loadConfiguration } from '../loadConfiguration.js';
import { Replica } from '../Replica.js';
import { copyEvents } from './copyEvents.js';
import { readEntities } from './readEntities.js';

/** Reads a dataset's version, entities and events in one snapshot, so that the changes after that version complete it. */
export async function loadReplica(
  db: Database,
  dataset: { id: number; name: string },
  compute: Compute,
  log: Logger,
): Promise<Replica> {
  // Settings are read before the snapshot, as waiting for a second connection inside it could exhaust the pool.
  const [before] = await db.sql<{ version: string }[]>`SELECT version FROM dataset WHERE id = ${dataset.id}`;
  const configuration = await loadConfiguration(db, dataset);

  const replica = await db.sql.begin('isolation level repeatable read read only', async (sql) => {
    const [state] = await sql<{ version: string; events: string; start: number; settings: boolean }[]>`
      SELECT version, event_count AS events, ${databaseStart(sql)} AS start, EXISTS (
        SELECT FROM change WHERE dataset_id = dataset.id AND version > ${before?.version ?? 0} AND body->'settings' IS NOT NULL
      ) AS settings
      FROM dataset WHERE id = ${dataset.id}`;
    if (!state) throw new MeanderError('NOT_FOUND', `Dataset "${dataset.name}" was deleted.`, ['dataset']);
    if (state.settings) return null;
    checkCeiling(Number(state.events), 'events of a dataset', 'Split it.');

    const replica = new Replica(configuration, Number(state.version), compute, log, Number(state.events));
    replica.databaseStart = state.start;
    const { catalogue, events } = replica;
    const domainIds = configuration.dataset.loggedDomains.map((domain) => domain.id);
    for await (const entities of readEntities(sql, 'domain_id', domainIds)) {
      for (const entity of entities) {
        catalogue.place(entity);
        if (entity.details) catalogue.describe(entity.id, entity.details);
      }
    }
    await copyEvents(sql, dataset.id, catalogue, (event) => events.append(event));
    return replica;
  });
  return replica ?? loadReplica(db, dataset, compute, log);
}

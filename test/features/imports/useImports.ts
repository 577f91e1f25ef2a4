import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { requireDataset } from '../../../src/features/datasets/requireDataset.js';
import { importEvents } from '../../../src/features/imports/importEvents.js';
import { createTestDatabase, type TestDatabase } from '../../support/createTestDatabase.js';
import { scratchFiles } from '../../support/scratchFiles.js';
import { storedEvents } from '../../support/storedEvents.js';

/** One database for a suite, and a dataset name of its own for each test. */
export function useImports() {
  const save = scratchFiles();
  let database: TestDatabase;
  let count = 0;
  beforeAll(async () => void (database = await createTestDatabase()));
  beforeEach(() => void count++);
  afterAll(() => database.drop());
  const it = {
    save,
    get db() {
      return database.db;
    },
    get url() {
      return database.url;
    },
    get name() {
      return `log${count}`;
    },
    load: (content: string | Uint8Array, options = {}, control = {}) =>
      importEvents(it.db, save(content), { dataset: it.name, ...options }, control),
    /** Several files at once. */
    loadAll: (contents: string[], options = {}) =>
      importEvents(
        it.db,
        contents.map((content) => save(content)),
        { dataset: it.name, ...options },
      ),
    events: () => storedEvents(it.db, it.name),
    dataset: () => requireDataset(it.db, it.name),
    /** The number of rows in every table that an import writes. */
    async footprint() {
      const tables = ['dataset', 'domain', 'entity', 'attribute', 'event_type', 'event', 'import', 'change'];
      const { sql } = it.db;
      return Promise.all(tables.map(async (table) => [table, (await sql`SELECT FROM ${sql(table)}`).count]));
    },
  };
  return it;
}

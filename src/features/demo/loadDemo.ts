import type { Database } from '../../platform/database/Database.js';
import { createDataset } from '../datasets/createDataset.js';
import { deleteDataset } from '../datasets/store/deleteDataset.js';
import { findDataset } from '../datasets/store/findDataset.js';
import { listDatasets } from '../datasets/store/listDatasets.js';
import { demoStore } from './demoStore.js';
import { fillDemo } from './fillDemo.js';

const NAME = 'demo';
/** It loads under this name, so a half-loaded demo is never mistaken for a whole one, or for a user's own data. */
const UNFINISHED_NAME = 'demo (generated, still loading)';
const domains = ['user', 'item', 'place', 'weather', 'temperature'];

/** Loads the generated listening log into a database with no datasets. Returns whether the demo is there to query. */
export async function loadDemo(db: Database, now = new Date()): Promise<boolean> {
  await demoStore.inTurn(db, async () => {
    const unfinished = await findDataset(db, UNFINISHED_NAME);
    if (unfinished) await deleteDataset(db, unfinished);
    if ((await listDatasets(db)).length > 0) return;

    const draft = { name: UNFINISHED_NAME, domains, userDomain: 'user', itemDomain: 'item' };
    const dataset = await createDataset(db, draft);
    await fillDemo(db, dataset, now);
    await demoStore.rename(db, dataset.id, NAME);
  });
  const logged = (await findDataset(db, NAME))?.loggedDomains ?? [];
  return domains.every((domain) => logged.some(({ name }) => name === domain));
}

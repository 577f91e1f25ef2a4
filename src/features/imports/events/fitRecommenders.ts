import type { Database } from '../../../platform/database/Database.js';
import { requireDataset } from '../../datasets/requireDataset.js';
import { changeSettings } from '../../datasets/store/changeSettings.js';
import { saveStarters } from '../../recommenders/saveStarters.js';
import { recommenderStore } from '../../recommenders/store/recommenderStore.js';
import { listRecommenders } from '../../recommenders/store/listRecommenders.js';
import type { EventImportSummary } from './EventImport.js';
import type { ScannedLog } from './scanLog.js';

/** Ratings stay near 0, where corrections are the only repeats. Purchases, plays and visits lie far above. */
const repeatThreshold = 0.1;

/** Fits the starting recommenders to a dataset's first events, and applies an explicit choice of repeats at any time. */
export async function fitRecommenders(
  db: Database,
  { reading, plan, keys, repeatShare: share }: ScannedLog,
  isFirst: boolean,
): Promise<EventImportSummary['repeats']> {
  const { dataset: name, repeats: given } = reading.options;
  const dataset = await requireDataset(db, name);
  if (isFirst) {
    const valueCounts = new Map(dataset.loggedDomains.map(({ name }) => [name, 0]));
    plan.domains.forEach(({ name }, index) => valueCounts.set(name, keys[index].length));
    await saveStarters(db, dataset, { valueCounts, repeats: given ?? share >= repeatThreshold });
  }
  const items = (await listRecommenders(db, dataset.id)).find(({ name }) => name === 'items');
  if (!items) return null;
  const allowed = given ?? !items.settings.excludeSeen;
  if (allowed === items.settings.excludeSeen) {
    await changeSettings(db, dataset, async (transaction) => {
      const current = (await recommenderStore.list(transaction, dataset.id)).find(
        ({ name }) => name === 'items',
      );
      if (!current) return;
      const settings = { ...current.settings, excludeSeen: !allowed };
      await recommenderStore.append(transaction, {
        ...current,
        settings,
        author: current.author && 'import',
      });
    });
  }
  const basis = given !== undefined ? 'option' : isFirst && items.author === null ? 'file' : 'kept';
  return { allowed, basis, share };
}

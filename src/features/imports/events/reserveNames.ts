import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { draftStore } from '../store/draftStore.js';
import type { ImportTransaction } from '../store/inImportTurn.js';
import type { ScannedLog } from './scanLog.js';

export interface Named {
  name: string;
  id: number;
  /** Reserved by this import, and yet to be published. */
  added: boolean;
}

/** The ids of a log's domains and event types, in the log's order. */
export async function reserveNames(
  transaction: ImportTransaction,
  dataset: Dataset,
  { plan, types: typeNames }: ScannedLog,
): Promise<{ domains: Named[]; types: Named[] }> {
  const domains: Named[] = [];
  for (const { name } of plan.domains) {
    const known = dataset.loggedDomains.find((domain) => domain.name === name);
    const role = name === plan.userDomain ? 'USER' : name === plan.itemDomain ? 'ITEM' : undefined;
    const id = known?.id ?? (await draftStore.reserve(transaction, 'domain', dataset.id, role));
    domains.push({ name, id, added: !known });
  }
  const types: Named[] = [];
  for (const name of typeNames) {
    const known = dataset.eventTypes.find((type) => type.name.toLowerCase() === name);
    const id = known?.id ?? (await draftStore.reserve(transaction, 'event_type', dataset.id));
    types.push({ name, id, added: !known });
  }
  if (dataset.eventTypes.length + types.filter(({ added }) => added).length > limits.eventTypes) {
    const message = `A dataset holds at most ${limits.eventTypes} event types, and this file would bring more.`;
    throw new MeanderError('LIMIT_EXCEEDED', message, ['type']);
  }
  return { domains, types };
}

import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { checkName } from '../../checks/checkName.js';
import { isStorable } from '../../checks/isStorable.js';
import { checkTimeZone } from '../../datasets/checkTimeZone.js';
import { requireUpload } from '../../files/requireUpload.js';
import type { StoredFile } from '../../files/StoredFile.js';
import type { Caller } from '../../keys/Caller.js';
import { requireRecommenderAccess } from '../../keys/requireRecommenderAccess.js';
import { requireScope } from '../../keys/requireScope.js';
import type { ImportPlan, ImportRequest } from './ImportRequest.js';
import { requireImportAccess } from './requireImportAccess.js';

/** Checks all that can be checked without reading the file. */
export async function planImport(
  db: Database,
  caller: Caller,
  dataset: string,
  { upload, events, catalogue }: ImportRequest,
): Promise<{ plan: ImportPlan; upload: StoredFile }> {
  checkName(dataset, ['dataset']);
  await requireImportAccess(db, caller, dataset);
  if (events && catalogue) {
    throw new MeanderError('BAD_USER_INPUT', 'Give either "events" or "catalogue".', ['input', 'catalogue']);
  }
  const field = ['input', catalogue ? 'catalogue' : 'events'];
  const given = Object.entries(catalogue ?? events ?? {}).filter(([, value]) => value != null);
  for (const [name, value] of given) {
    if ([value].flat().every((text) => isStorable(String(text)))) continue;
    throw new MeanderError('BAD_USER_INPUT', `"${name}" holds NUL or half a surrogate pair.`, [
      ...field,
      name,
    ]);
  }
  const options: ImportPlan['options'] = { ...Object.fromEntries(given), dataset };
  if (options.timeZone !== undefined) checkTimeZone(options.timeZone, [...field, 'timeZone']);
  if (options.replace !== undefined) requireScope(caller, 'ADMIN', 'Replacing events');
  if (options.repeats !== undefined) {
    requireScope(caller, 'EDIT', '"repeats" changes a recommender, which');
    requireRecommenderAccess(caller, 'items', [...field, 'repeats']);
  }
  return {
    plan: { kind: catalogue ? 'IMPORT_CATALOGUE' : 'IMPORT_EVENTS', options },
    upload: await requireUpload(db, caller, dataset, upload),
  };
}

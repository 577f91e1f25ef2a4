import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkRange } from '../../checks/checkRange.js';
import type { ImportPreview } from '../../imports/ImportPreview.js';
import type { Caller } from '../../keys/Caller.js';
import { runInProcess } from '../runInProcess.js';
import type { ImportRequest } from './ImportRequest.js';
import { planImport } from './planImport.js';

let running = 0;

/** A dry run, in a process of its own as a job is, but with no queue, since someone is waiting for it. */
export async function previewImport(
  db: Database,
  caller: Caller,
  dataset: string,
  request: ImportRequest,
  sampleSize: number,
): Promise<ImportPreview> {
  checkRange(sampleSize, { min: 1, max: limits.previewedRows }, ['sampleSize']);
  const { plan, upload } = await planImport(db, caller, dataset, request);
  if (running >= limits.previewsAtOnce) {
    throw new MeanderError('OVERLOADED', 'Too many files are being previewed. Try again shortly.');
  }
  running++;
  const outcome = await runInProcess(
    db,
    {
      kind: 'IMPORT_PREVIEW',
      id: null,
      dataset,
      keyId: caller.keyId,
      uploadId: upload.id,
      input: { ...plan, sampleSize },
    },
    AbortSignal.timeout(limits.previewSeconds * 1000),
  ).finally(() => running--);

  if (outcome.state === 'SUCCEEDED') return outcome.result as ImportPreview;
  if (outcome.state === 'STOPPED') {
    throw new MeanderError(
      'LIMIT_EXCEEDED',
      `The preview took over ${limits.previewSeconds} seconds. The file can still be imported.`,
    );
  }
  if (outcome.state === 'FAILED' && outcome.code)
    throw new MeanderError(outcome.code, outcome.error, outcome.field);
  throw new Error(`A preview's process ended as ${outcome.state}`);
}

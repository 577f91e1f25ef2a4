import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { requireDataset } from '../../datasets/requireDataset.js';
import { listImports } from '../../imports/listImports.js';
import type { Caller } from '../../keys/Caller.js';
import type { Services } from '../../Services.js';
import type { Job } from '../Job.js';
import { startJob } from '../startJob.js';

export async function startUndo(
  services: Services,
  caller: Caller,
  dataset: string,
  id: string,
): Promise<Job> {
  const found = await requireDataset(services.db, dataset);
  const importId = /^\d{1,9}$/.test(id) ? Number(id) : 0;
  const [record] = await listImports(services.db, found, { first: 1, beforeId: importId + 1 });
  if (record?.id !== importId)
    throw new MeanderError('NOT_FOUND', 'This dataset has no import with this id.', ['id']);
  return startJob(services, caller, { kind: 'IMPORT_UNDO', dataset, input: { dataset, importId } });
}

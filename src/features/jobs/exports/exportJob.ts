import { join } from 'node:path';
import { Compute } from '../../../compute/Compute.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { requireDataset } from '../../datasets/requireDataset.js';
import { exportConfiguration } from '../../exports/exportConfiguration.js';
import { exportDataset } from '../../exports/exportDataset.js';
import { exportEntities } from '../../exports/exportEntities.js';
import { exportEvents } from '../../exports/exportEvents.js';
import type { ExportOptions } from '../../exports/ExportResult.js';
import { exportRankings } from '../../exports/rankings/exportRankings.js';
import { loadReplica } from '../../live/store/loadReplica.js';
import type { JobContext } from '../JobContext.js';
import type { ExportRequest } from './ExportRequest.js';

/** Writes a file, and offers it for download. */
export async function exportJob(
  request: ExportRequest & { dataset: string },
  context: JobContext,
): Promise<object> {
  const { db, folder, signal, progress, saveFile } = context;
  const dataset = await requireDataset(db, request.dataset);
  const { subject, format } = request;
  const ofRows = (format ?? 'CSV').toLowerCase();
  const extension = subject === 'CONFIGURATION' ? 'json' : subject === 'DATASET' ? 'jsonl.gz' : ofRows;
  const output = join(folder, `${subject.toLowerCase()}.${extension}`);
  const onProgress = (share: number | null): void => progress(share, 'Writing the file');
  onProgress(null);
  const result = await write(request, dataset, { output, signal, onProgress }, context);
  await saveFile(
    output,
    `${dataset.name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${subject.toLowerCase()}.${extension}`,
  );
  return result;
}

async function write(
  { subject, domain, recommender, first }: ExportRequest,
  dataset: Dataset,
  options: ExportOptions,
  { db, log }: JobContext,
): Promise<object> {
  switch (subject) {
    case 'EVENTS':
      return exportEvents(db, dataset, options);
    case 'ENTITIES':
      return exportEntities(db, dataset, { ...options, domain: domain! });
    case 'DATASET':
      return exportDataset(db, dataset, options);
    case 'CONFIGURATION':
      await exportConfiguration(db, dataset, options);
      return {};
    case 'RANKINGS': {
      const compute = new Compute();
      try {
        const replica = await loadReplica(db, dataset, compute, log);
        const request = { recommender: recommender!, for: domain!, options: { first } };
        return { rowCount: await exportRankings(replica, request, options) };
      } finally {
        await compute.close();
      }
    }
  }
}

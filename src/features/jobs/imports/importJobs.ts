import { join, parse } from 'node:path';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { requireDataset } from '../../datasets/requireDataset.js';
import { importCatalogue } from '../../imports/importCatalogue.js';
import type { ImportControl, ImportProgress } from '../../imports/ImportControl.js';
import { importEvents } from '../../imports/importEvents.js';
import type { ImportPreview, PreviewOptions } from '../../imports/ImportPreview.js';
import type { ImportSummary } from '../../imports/ImportSummary.js';
import { previewCatalogue } from '../../imports/previewCatalogue.js';
import { previewEvents } from '../../imports/previewEvents.js';
import type { Undone } from '../../imports/store/writeUndo.js';
import { undoImport } from '../../imports/undoImport.js';
import type { JobContext } from '../JobContext.js';
import { forApi } from './forApi.js';
import type { ImportPlan } from './ImportRequest.js';

/** Each phase's message, and the stretch of the whole that it stands for. */
const phases: Record<ImportProgress['phase'], [message: string, from: number, to: number]> = {
  waiting: ['Waiting for another import', 0, 0],
  reading: ['Reading the file', 0, 0.4],
  copying: ['Copying the rows', 0.4, 0.7],
  saving: ['Saving', 0.7, 1],
};

export const importJobs = {
  run: async (
    { kind, options }: ImportPlan,
    context: JobContext,
  ): Promise<Omit<ImportSummary, 'rejectsPath'>> => {
    const { db, folder, uploadPath, saveFile } = context;
    const run = kind === 'IMPORT_EVENTS' ? importEvents : importCatalogue;
    const rejects = join(folder, 'rejects.csv');
    const { rejectsPath, ...summary } = await forApi<ImportSummary>(
      run(db, uploadPath!, { ...options, rejects }, controlOf(context)),
    );
    // The import is committed by now, so it has succeeded whatever becomes of this.
    if (rejectsPath) {
      await saveFile(rejectsPath, `${parse(uploadPath!).name}.rejects.csv`).catch((error: unknown) => {
        if (!(error instanceof MeanderError))
          context.log.error({ err: error }, 'Saving rejected rows failed');
        summary.warnings.push('The rejected rows could not be kept.');
      });
    }
    return summary;
  },

  preview: (
    { kind, options, sampleSize }: ImportPlan & PreviewOptions,
    { db, uploadPath, signal }: JobContext,
  ): Promise<ImportPreview> => {
    const preview = kind === 'IMPORT_EVENTS' ? previewEvents : previewCatalogue;
    return forApi(preview(db, uploadPath!, { ...options, sampleSize }, { signal }));
  },

  undo: async (
    input: { dataset: string; importId: number },
    { db, signal, progress }: JobContext,
  ): Promise<Undone> => {
    progress(null, 'Removing the events');
    const dataset = await requireDataset(db, input.dataset);
    const { removedCount, restoredCount } = await undoImport(db, dataset, input.importId, { signal });
    return { removedCount, restoredCount };
  },
};

function controlOf({ signal, progress }: JobContext): ImportControl {
  return {
    signal,
    onProgress({ phase, share }) {
      const [message, from, to] = phases[phase];
      progress(from + (share ?? 0) * (to - from), message);
    },
  };
}

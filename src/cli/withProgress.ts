import { SingleBar } from 'cli-progress';
import type { ImportControl, ImportProgress } from '../features/imports/ImportControl.js';

const captions: Record<ImportProgress['phase'], string> = {
  waiting: 'Waiting for another import of this dataset',
  reading: 'Reading',
  copying: 'Copying',
  saving: 'Saving',
};

/** Runs an import under a progress bar on standard error. cli-progress draws nothing unless that is a terminal. */
export async function withProgress<T>(run: (control: ImportControl) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    stream: process.stderr,
    clearOnComplete: true,
    // Otherwise an interrupted import would leave the terminal's wrapping off.
    linewrap: true,
    format: (_options, _state, { phase, share }: ImportProgress) => {
      if (share === null) return `${captions[phase]}…`;
      const drawn = '█'.repeat(Math.round(share * 30)).padEnd(30, '░');
      return `${captions[phase]} ${drawn} ${Math.floor(share * 100)}%`;
    },
  });
  bar.start(1, 0, { phase: 'reading', share: 0 });
  try {
    return await run({ onProgress: (progress) => bar.update(progress) });
  } finally {
    bar.stop();
  }
}

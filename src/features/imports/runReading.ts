import { explainError } from './explainError.js';
import type { ImportOptions } from './ImportOptions.js';
import type { Reading } from './Reading.js';
import type { InputFile } from './reading/InputFile.js';
import { RejectsFile } from './reading/RejectsFile.js';
import { refusal } from './refusal.js';

/** Runs an import unless its header needs accepting, with a file for its skipped rows if it is to skip any. */
export async function runReading<T>(
  files: InputFile[],
  reading: Reading<ImportOptions>,
  run: (rejects: RejectsFile | undefined) => Promise<T>,
): Promise<T> {
  const { table, options, headerChange } = reading;
  if (headerChange) throw headerChange;
  if (options.rejects === '-') throw refusal('--rejects takes the path of a file.', 'rejects');
  const rejects = options.skipBadRows ? new RejectsFile(table, files, options.rejects) : undefined;
  try {
    const result = await run(rejects);
    await rejects?.close(true);
    return result;
  } catch (error) {
    await rejects?.close(false);
    throw explainError(error, reading);
  }
}

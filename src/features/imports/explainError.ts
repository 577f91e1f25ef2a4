import { MeanderError } from '../../platform/errors/MeanderError.js';
import { formatOptions } from './formatOptions.js';
import type { ImportOptions } from './ImportOptions.js';
import type { Reading } from './Reading.js';
import { readingWarnings } from './readingWarnings.js';

/** Adds what may lie behind an error: an option that no one typed, or a sheet or a row that was passed over. */
export function explainError(error: unknown, reading: Reading<ImportOptions>): unknown {
  if (!(error instanceof MeanderError)) return error;
  const { recalled } = reading;
  const notes = readingWarnings(reading);
  const isNamed = (name: string): boolean =>
    error.message.includes(formatOptions({ [name]: '' }).split(' ')[0]);
  if (Object.keys(recalled).some(isNamed)) {
    notes.push(`The dataset remembers ${formatOptions(recalled)}. --fresh does without them.`);
  }
  return new MeanderError(error.code, [error.message, ...notes].join('\n'), error.field);
}

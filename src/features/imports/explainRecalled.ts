import { MeanderError } from '../../platform/errors/MeanderError.js';
import { formatOptions } from './formatOptions.js';
import type { Reading } from './Reading.js';

/** An error about an option that no one typed would be a riddle. */
export function explainRecalled(error: unknown, { recalled }: Reading<object>): unknown {
  if (!(error instanceof MeanderError)) return error;
  const isRecalled = (name: string): boolean =>
    error.message.includes(formatOptions({ [name]: '' }).split(' ')[0]);
  if (error.field?.[0] === 'acceptHeader' || !Object.keys(recalled).some(isRecalled)) return error;
  const note = `The dataset remembers ${formatOptions(recalled)}. --fresh does without them.`;
  return new MeanderError(error.code, `${error.message}\n${note}`, error.field);
}

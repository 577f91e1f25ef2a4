import type { Dataset } from '../../datasets/Dataset.js';
import type { ImportRecord } from '../ImportRecord.js';
import { type Memory, openReading } from '../openReading.js';
import type { Reading } from '../Reading.js';
import type { InputFile } from '../reading/InputFile.js';
import type { EventImportOptions } from './EventImport.js';

export function openLogReading(
  files: InputFile[],
  options: EventImportOptions,
  { dataset, earlier }: { dataset: Dataset | null; earlier: ImportRecord[] },
  source: Pick<Memory, 'signal' | 'rowLimit'>,
): Promise<Reading<EventImportOptions>> {
  return openReading(files, options, {
    ...source,
    readings: earlier.map(({ reading }) => reading),
    knownNames: ['user', 'item', 'time', ...(dataset?.loggedDomains.map(({ name }) => name) ?? [])],
  });
}

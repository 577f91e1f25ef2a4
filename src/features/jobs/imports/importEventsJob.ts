import type { EventImportOptions, EventImportSummary } from '../../imports/events/EventImport.js';
import { importEvents } from '../../imports/importEvents.js';
import type { JobContext } from '../JobContext.js';

export function importEventsJob(
  options: EventImportOptions,
  { db, uploadPath, signal }: JobContext,
): Promise<EventImportSummary> {
  return importEvents(db, uploadPath!, options, { signal });
}

import { formatOptions } from '../../features/imports/formatOptions.js';
import { counted } from '../counted.js';
import { withDataset } from '../withDataset.js';
import { subjectCommand, type SubjectOptions } from './subjectCommand.js';

export const eventsSubject = subjectCommand('events', { hasRows: true })
  .description('the log, in the order of time')
  .action(async (options: SubjectOptions) => {
    const { exportEvents } = await import('../../features/exports/exportEvents.js');
    const { rowCount, importOptions } = await withDataset(options.dataset, (db, dataset) =>
      exportEvents(db, dataset, options),
    );
    console.error(
      `Wrote ${counted(rowCount, 'event')}. meander import reads them with ${formatOptions(importOptions)}`,
    );
  });

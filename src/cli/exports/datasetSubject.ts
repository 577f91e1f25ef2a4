import { counted } from '../counted.js';
import { withDataset } from '../withDataset.js';
import { subjectCommand, type SubjectOptions } from './subjectCommand.js';

export const datasetSubject = subjectCommand('dataset', { hasRows: false })
  .description('the configuration, the entities and the events, for `meander restore`')
  .action(async (options: SubjectOptions) => {
    const { exportDataset } = await import('../../features/exports/exportDataset.js');
    const { entityCount, eventCount } = await withDataset(options.dataset, (db, dataset) =>
      exportDataset(db, dataset, options),
    );
    console.error(
      `Wrote the configuration, ${counted(entityCount, 'entity', 'entities')} and ${counted(eventCount, 'event')}.`,
    );
  });

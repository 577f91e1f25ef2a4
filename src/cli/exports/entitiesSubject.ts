import { formatOptions } from '../../features/imports/formatOptions.js';
import { counted } from '../counted.js';
import { withDataset } from '../withDataset.js';
import { subjectCommand, type SubjectOptions } from './subjectCommand.js';

export const entitiesSubject = subjectCommand('entities', { hasRows: true })
  .description("one domain's keys, labels and attributes")
  .option('--domain <name>', 'default: the item domain')
  .action(async (options: SubjectOptions & { domain?: string }) => {
    const { exportEntities } = await import('../../features/exports/exportEntities.js');
    const result = await withDataset(options.dataset, (db, dataset) => exportEntities(db, dataset, options));
    const written = counted(result.rowCount, 'entity', 'entities');
    console.error(
      `Wrote ${written}. meander import-catalogue reads them with ${formatOptions(result.importOptions)}`,
    );
  });

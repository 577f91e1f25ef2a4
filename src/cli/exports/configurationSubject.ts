import type { Command } from 'commander';
import { withDataset } from '../withDataset.js';
import { subjectCommand, type SubjectOptions } from './subjectCommand.js';

/** It is both `export config` and `config export`. */
export function configurationSubject(name: string): Command {
  return subjectCommand(name, { hasRows: false })
    .description('the domains, event types, biases and recommenders, as JSON')
    .action(async (options: SubjectOptions) => {
      const { exportConfiguration } = await import('../../features/exports/exportConfiguration.js');
      await withDataset(options.dataset, (db, dataset) => exportConfiguration(db, dataset, options));
    });
}

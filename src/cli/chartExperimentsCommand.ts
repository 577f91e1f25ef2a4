import { Command } from 'commander';
import type { ExperimentOptions } from '../features/charts/experiments/runExperiments.js';
import { periodOption } from './periodOption.js';

export const chartExperimentsCommand = new Command('chart-experiments')
  .description('measure similar users, charts and TES on a log, as their paper does')
  .requiredOption('--dataset <name>', 'the dataset')
  .option('--domain <name>', 'the domain to chart (default: the item domain)')
  .addOption(periodOption('the longest of which ten have events'))
  .option('-k, --k <count>', 'the size of each chart', Number, 10)
  .option('--durability <share>', 'the least share of the periods', Number, 0.3)
  .option('--sample <count>', 'how many users to draw', Number, 100)
  .option('--clusters <count>', 'for k-means', Number, 5)
  .option('--seed <number>', 'of every random choice', Number, 1)
  .option('--json', 'print JSON in place of tables')
  .action(async (options: ExperimentOptions & { dataset: string; json?: boolean }) => {
    const { runExperiments } = await import('../features/charts/experiments/runExperiments.js');
    const { describeExperiments } = await import('./describeExperiments.js');
    const { withReplica } = await import('./withReplica.js');
    const report = await withReplica(options.dataset, (replica, db) => runExperiments(db, replica, options));
    console.log(options.json ? JSON.stringify(report, null, 2) : describeExperiments(report, options.k));
  });

import { Command, Option } from 'commander';
import type { Scenario } from '../features/evaluations/EvaluationReport.js';
import { contextOption } from './contextOption.js';
import { runHere } from './runHere.js';

interface EvaluateOptions {
  dataset: string;
  recommender?: string[];
  testDataset?: string;
  scenario?: 'new' | 'repeats';
  baselines: boolean;
  paper?: boolean;
  sample?: number;
  all?: boolean;
  seed?: number;
  context?: string[];
  json?: boolean;
}

const scenarios: Record<string, Scenario> = { new: 'NEW_ITEMS', repeats: 'REPEATS' };

export const evaluateCommand = new Command('evaluate')
  .summary('measure recommenders and baselines on held-out events')
  .description('Train on the first 80% of a log, and measure how well the rest is predicted.')
  .requiredOption('--dataset <name>', 'the dataset')
  .option('--recommender <name>', 'may be repeated (default: items)', (name, names: string[] = []) => [
    ...names,
    name,
  ])
  .option('--test-dataset <name>', 'take the test events from this dataset, and train on all of the other')
  .addOption(
    new Option('--scenario <name>', 'only one scenario (default: both)').choices(Object.keys(scenarios)),
  )
  .option('--no-baselines', 'leave out the standard methods')
  .option('--paper', "add F1 to F8, and print the paper's Tables 2 and 3")
  .option('--sample <count>', 'how many test events to draw (default: 1000)', Number)
  .addOption(new Option('--all', 'use every test event').conflicts('sample'))
  .option('--seed <number>', 'of the sample, and of a random split (default: 1)', Number)
  .addOption(contextOption())
  .option('--json', 'print JSON in place of tables')
  .action(async ({ recommender, scenario, paper, all, json, ...options }: EvaluateOptions) => {
    const { runEvaluation } = await import('../features/evaluations/runEvaluation.js');
    const { describeEvaluation, describeAsPaper } = await import('./describeEvaluation.js');
    const report = await runHere(runEvaluation, {
      ...options,
      recommenders: recommender,
      scenarios: scenario && [scenarios[scenario]],
      factorSets: paper,
      sample: all ? 0 : options.sample,
    });
    if (json) console.log(JSON.stringify(report, null, 2));
    else console.log(paper ? describeAsPaper(report) : describeEvaluation(report));
  });

import { Command } from 'commander';
import { operator } from '../features/keys/operator.js';
import type { TuningInput } from '../features/tuning/runTuning.js';
import { contextOption } from './contextOption.js';
import { runHere } from './runHere.js';

export const tuneCommand = new Command('tune')
  .summary("learn a recommender's factors and settings from its log")
  .description(
    "Learn a recommender's factors, settings and mix from its log, and check them on held-out events.",
  )
  .requiredOption('--dataset <name>', 'the dataset')
  .option('--recommender <name>', 'the recommender to start from', 'items')
  .option('--apply', 'save the result as a new version if it wins')
  .option('--seconds <count>', 'the time budget, roughly, on one core (default: 90)', Number)
  .option('--no-mix', 'learn a plain walk')
  .addOption(contextOption())
  .option('--json', 'print JSON in place of tables')
  .action(async ({ json, ...options }: Omit<TuningInput, 'author'> & { json?: boolean }) => {
    const { runTuning } = await import('../features/tuning/runTuning.js');
    const { describeTuning } = await import('./describeTuning.js');
    const report = await runHere(runTuning, { ...options, author: operator.name });
    console.log(json ? JSON.stringify(report, null, 2) : describeTuning(report));
  });

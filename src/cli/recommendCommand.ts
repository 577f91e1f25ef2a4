import { Command } from 'commander';
import type { Seed } from '../features/entities/EntityRef.js';
import { parseSeed } from './parseSeed.js';
import type { RecommendOptions } from './printRanking.js';

export const recommendCommand = new Command('recommend')
  .description('rank targets for a set of entities, exactly')
  .argument('[DOMAIN=KEY...]', 'the entities of the query, such as user=13047 country=France', parseSeed)
  .requiredOption('--dataset <name>', 'the dataset')
  .option('--recommender <name>', 'the recommender', 'items')
  .option('--first <count>', 'how many results', Number, 10)
  .option('--at <time>', 'adds the time domains, such as 2030-01-01T18:00:00Z')
  .option('--bias <name>', 'apply a saved bias; may be repeated', (name, names: string[] = []) => [
    ...names,
    name,
  ])
  .option('--json', 'print JSON in place of a table')
  .action(async (seeds: Seed[], options: RecommendOptions) =>
    (await import('./printRanking.js')).printRanking(seeds, options),
  );

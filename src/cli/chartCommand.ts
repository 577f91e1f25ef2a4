import { Command, Option } from 'commander';
import type { EntityRef } from '../features/entities/EntityRef.js';
import { parseSeed } from './parseSeed.js';
import { periodOption } from './periodOption.js';
import type { ChartOptions } from './printChart.js';

const list = (text: string): string[] => text.split(',');

export const chartCommand = new Command('chart')
  .description('show the top k of each period, or what stayed in it')
  .argument(
    '[DOMAIN=KEY...]',
    'count only the events that name all of these, such as country=France',
    parseSeed,
  )
  .requiredOption('--dataset <name>', 'the dataset')
  .option('--domain <name>', 'the domain to chart (default: the item domain)')
  .addOption(periodOption('month'))
  .option('--from <time>', "such as 2020 or 2020-03-01, in the dataset's zone (default: the log's start)")
  .option('--to <time>', "exclusive (default: the log's end)")
  .option('-k, --k <count>', 'the size of each chart', Number, 10)
  .option('--durability <share>', 'list what was in the top k for this share of the periods', Number)
  .addOption(new Option('--history <key>', "show one entity's rank in each period").conflicts('durability'))
  .addOption(
    new Option('--aggregate', 'join the charts by Borda, median rank and MC4').conflicts([
      'durability',
      'history',
    ]),
  )
  .option('--user <key>', 'chart for people like this user')
  .option('--mix <share>', "with --user, the similar users' part of the score (default: 0.5)", Number)
  .option('--neighbours <count>', 'with --user, how many similar users (default: 50)', Number)
  .option('--clusters <count>', 'with --user, first group the users by k-means', Number)
  .option('--searched <types>', 'with --user, the event types that make up the frequency', list)
  .option('--bought <types>', 'with --user, the event types by which a similar user chooses', list)
  .option('--json', 'print JSON in place of a table')
  .action(async (where: EntityRef[], options: ChartOptions) =>
    (await import('./printChart.js')).printChart(where, options),
  );

import { counted } from '../counted.js';
import { subjectCommand, type SubjectOptions } from './subjectCommand.js';

interface RankingsOptions extends SubjectOptions {
  recommender: string;
  for?: string;
  first: number;
  at?: string;
  exact?: boolean;
}

export const rankingsSubject = subjectCommand('rankings', { hasRows: true })
  .description('the top k for every user, on all cores')
  .option('--recommender <name>', 'the recommender', 'items')
  .option('--for <domain>', 'rank for every entity of this domain, such as the items that go with each item')
  .option('--first <count>', 'how many results for each', Number, 10)
  .option('--at <time>', 'adds the time domains, such as 2030-01-01T18:00:00Z')
  .option('--exact', 'use the precision EXACT')
  .action(async (options: RankingsOptions) => {
    const [{ Compute }, { exportRankings }, { instantOption }, { withReplica }] = await Promise.all([
      import('../../compute/Compute.js'),
      import('../../features/exports/rankings/exportRankings.js'),
      import('../instantOption.js'),
      import('../withReplica.js'),
    ]);
    const request = {
      recommender: options.recommender,
      for: options.for,
      at: options.at === undefined ? null : instantOption('--at', options.at),
      options: { first: options.first, precision: options.exact ? ('EXACT' as const) : null },
    };
    const count = await withReplica(
      options.dataset,
      (replica) => exportRankings(replica, request, options),
      new Compute(),
    );
    console.error(`Wrote ${counted(count, 'result')}.`);
  });

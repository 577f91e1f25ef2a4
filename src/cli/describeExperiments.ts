import type { ExperimentReport } from '../features/charts/experiments/runExperiments.js';
import { counted } from './counted.js';
import { formatTable } from './formatTable.js';

const percent = (share: number | null): string => (share === null ? '' : `${(100 * share).toFixed(1)}%`);
const section = (title: string, rows: string[][]): string => `${title}\n${formatTable(rows)}`;

export function describeExperiments({ similarUsers, charts }: ExperimentReport, k: number): string {
  const accuracy = similarUsers
    ? section(
        `Similar users, by ${similarUsers.basis.toLowerCase()}, with half of the items of ${counted(similarUsers.users, 'user')} hidden`,
        [
          ['method', 'similar users found', 'hidden items found'],
          ...similarUsers.methods.map((row) => [
            row.method,
            percent(row.similarUsers),
            percent(row.hiddenItems),
          ]),
        ],
      )
    : 'Similar users: not measured, as no user has four items.';
  if (!charts) return `${accuracy}\n\nCharts and TES: not measured, as no event has a time.`;

  const { precision, personal, race } = charts;
  const unit = charts.period.toLowerCase();
  return [
    accuracy,
    precision
      ? section(
          `Foretelling the top ${k} of ${counted(precision.periods.length, unit)}, each from up to ${precision.lookBack} before it`,
          [['method', 'MAP'], ...precision.methods.map(({ method, map }) => [method, map.toFixed(3)])],
        )
      : `MAP of the charts: not measured, as fewer than two ${unit}s have a chart.`,
    personal
      ? section(
          `Foretelling what ${counted(personal.users, 'user')} chose in ${personal.foretold}, by personal charts of ${personal.charted}`,
          [
            ["similar users' part", 'MAP'],
            ...personal.mixes.map(({ mix, map }) => [String(mix), map.toFixed(3)]),
          ],
        )
      : `MAP of personal charts: not measured, as no user of the last ${unit} has an earlier event.`,
    section(`Durable top ${k} in ${race.windows} windows of ${counted(charts.periods, unit)}`, [
      ['method', 'ms', 'against TES'],
      ['TES, first query', race.indexingMilliseconds.toFixed(1), ''],
      ['TES', race.milliseconds.tes.toFixed(1), ''],
      ['brute force', race.milliseconds.bruteForce.toFixed(1), `equal in ${race.equal} of ${race.windows}`],
      [
        'Borda',
        race.milliseconds.borda.toFixed(1),
        race.bordaTau === null ? '' : `tau ${race.bordaTau.toFixed(2)}`,
      ],
    ]),
  ].join('\n\n');
}

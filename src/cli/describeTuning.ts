import type { Signal } from '../features/recommenders/Signal.js';
import { tuningOutcomes, type TuningReport } from '../features/tuning/TuningReport.js';
import { counted } from './counted.js';
import { describeHeldBack } from './describeHeldBack.js';
import { describeSplit } from './describeSplit.js';
import { formatEstimate } from './formatEstimate.js';
import { formatTable } from './formatTable.js';

const learned = [
  'damping',
  'popularityDiscount',
  'trend',
  'trendHalfLifeDays',
  'eventHalfLifeDays',
  'saturation',
] as const;
const braced = (domains: readonly string[]): string => `{${domains.join(', ')}}`;

export function describeTuning(report: TuningReport): string {
  const { outcome, split, sampledShare, searchEvents, tuned, comparison, rejectedFactors, savedVersion } =
    report;
  const next =
    outcome === 'WON'
      ? ' Pass --apply to save it.'
      : savedVersion
        ? ` Version ${savedVersion} now serves.`
        : '';
  const verdict = tuningOutcomes[outcome] + next;
  const setting = [describeSplit(split), ...describeHeldBack(report.heldBackDomains)].join('\n');
  if (!tuned || !comparison) return `${setting}\n${verdict}`;

  const { before, after, hitRateGain, ndcgGain, steps } = comparison;
  const sections = [
    [
      sampledShare < 1 && `Kept ${(100 * sampledShare).toFixed(1)}% of the log, to fit the time budget.`,
      setting,
      `Learned from ${counted(searchEvents, 'event')}, and checked on ${counted(comparison.events, 'event')} of ${counted(comparison.users, 'other user')}.`,
    ]
      .filter(Boolean)
      .join('\n'),
    formatTable([
      ['', 'before', 'after', 'gain (95% interval)'],
      [
        'HR@10',
        ...[before, after].map(({ hitRates }) => hitRates[0].value.toFixed(4)),
        formatEstimate(hitRateGain),
      ],
      ['NDCG', ...[before, after].map(({ ndcg }) => ndcg.value.toFixed(4)), formatEstimate(ndcgGain)],
    ]),
    formatTable([
      ['step', 'added to HR@10'],
      ...steps.map(({ kind, factor, gain }) => [
        factor ? braced(factor) : kind.toLowerCase(),
        formatEstimate(gain),
      ]),
    ]),
    formatTable([
      ['factor', 'weight', 'restartWeight'],
      ...tuned.factors.map(({ domains, weight, restartWeight }) => [
        braced(domains),
        ...[weight, restartWeight].map((each) => String(Number(each.toPrecision(6)))),
      ]),
    ]),
    rejectedFactors.length > 0 &&
      formatTable([['Tried and not kept:', rejectedFactors.map(braced).join(' ')]]),
    formatTable(learned.map((name) => [name, String(tuned.settings[name])])),
    tuned.mix.length > 0 &&
      formatTable([
        ['signal', 'exponents', '', ''],
        ...tuned.mix.map((signal) => [nameOf(signal), ...signal.exponents.map(String)]),
      ]),
    verdict,
  ];
  return sections.filter(Boolean).join('\n\n');
}

function nameOf({ kind, domains, eventHalfLifeDays, saturation, regularisation }: Signal): string {
  const traits = [
    domains.length > 0 && braced(domains),
    eventHalfLifeDays > 0 && `half-life ${eventHalfLifeDays} days`,
    saturation > 0 && `saturation ${saturation}`,
    kind === 'EASE' && `regularisation ${regularisation}`,
  ];
  return `${kind} ${traits.filter(Boolean).join(', ')}`;
}

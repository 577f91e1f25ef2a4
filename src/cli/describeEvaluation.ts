import { CUTOFFS } from '../engine/evaluation/measureAccuracy.js';
import type {
  ContenderKind,
  EvaluationReport,
  ScenarioReport,
} from '../features/evaluations/EvaluationReport.js';
import { counted } from './counted.js';
import { describeHeldBack } from './describeHeldBack.js';
import { describeSplit } from './describeSplit.js';
import { formatEstimate } from './formatEstimate.js';
import { formatTable } from './formatTable.js';

const titles = { NEW_ITEMS: 'New items', REPEATS: 'Repeats' };
const metrics = ['precision', 'recall', 'ndcg', 'map', 'mrr', 'coverage', 'novelty'] as const;

/** A table per scenario, with a row per contender. */
export function describeEvaluation({ split, heldBackDomains, scenarios }: EvaluationReport): string {
  const header = ['', 'HR@10 (95% interval)', ...CUTOFFS.slice(1).map((k) => `HR@${k}`), ...metrics];
  const tables = scenarios.map((scenario) => {
    const rows = scenario.rows.flatMap(({ name, accuracy }) => {
      if (!accuracy) return [];
      const [first, ...others] = accuracy.hitRates;
      const rest = [...others, ...metrics.map((metric) => accuracy[metric])];
      return [[name, formatEstimate(first), ...rest.map(({ value }) => value.toFixed(4))]];
    });
    return [describeScenario(scenario), formatTable([header, ...rows]), ...notesOn(scenario)].join('\n');
  });
  return [describeSplit(split), ...describeHeldBack(heldBackDomains), ...tables].join('\n\n');
}

/** The layout of Tables 2 and 3 of Lee et al. (2011): a row per k, and the scenarios side by side. */
export function describeAsPaper({ split, heldBackDomains, scenarios }: EvaluationReport): string {
  const tableOf = (kinds: ContenderKind[]): string => {
    const columns = scenarios.flatMap(({ scenario, rows }) =>
      kinds
        .flatMap((kind) => rows.filter((row) => row.kind === kind))
        .map((row, index) => ({ ...row, title: index === 0 ? titles[scenario] : '' })),
    );
    return formatTable([
      ['', ...columns.map(({ title }) => title)],
      ['HR@k', ...columns.map(({ name }) => name)],
      ...CUTOFFS.map((k, index) => [
        `HR@${k}`,
        ...columns.map(({ accuracy }) => accuracy?.hitRates[index].value.toFixed(3) ?? '-'),
      ]),
    ]);
  };
  const factorSets = scenarios[0].rows
    .filter(({ kind, factors }) => kind === 'FACTOR_SET' && factors.length > 0)
    .map(({ name, factors }) => [
      name,
      factors.map(({ domains, weight }) => `{${domains.join(', ')}} ${weight}`).join(', '),
    ]);
  return [
    [
      describeSplit(split),
      ...describeHeldBack(heldBackDomains),
      ...scenarios.map(describeScenario),
      ...new Set(scenarios.flatMap(notesOn)),
    ].join('\n'),
    `Methods\n${tableOf(['BASELINE', 'RECOMMENDER'])}`,
    `Factor sets\n${tableOf(['FACTOR_SET'])}`,
    formatTable([['', 'Factors and weights'], ...factorSets]),
  ].join('\n\n');
}

function describeScenario(report: ScenarioReport): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const seen = report.scenario === 'NEW_ITEMS' ? `, and ${percent(report.seenShare)} as already seen` : '';
  return (
    `${titles[report.scenario]}: ${report.evaluatedEvents.toLocaleString('en-US')} of ${counted(report.eligibleEvents, 'eligible event')}, ` +
    `from ${counted(report.users, 'user')}. Left out: ${percent(report.coldShare)} as cold${seen}.`
  );
}

function notesOn({ rows }: ScenarioReport): string[] {
  return rows.flatMap(({ name, skipped, caveat }) => {
    if (skipped) return [`${name} was skipped. ${skipped}`];
    return caveat ? [`${name}: ${caveat}`] : [];
  });
}

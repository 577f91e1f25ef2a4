import { rootOf } from '../datasets/rootOf.js';
import type { Contender } from './Contender.js';
import { contextDomains } from './contextDomains.js';
import type { Exam } from './Exam.js';
import { plainSpec } from '../recommenders/plainSpec.js';

/** Table 4 of Lee et al. (2011): each factor's domains, and its weight. */
const factorSets: Record<string, number>[] = [
  { user: 1 },
  { half: 1 },
  { dow: 1 },
  { 'user half': 1 },
  { 'user quarter': 1 },
  { user: 0.2, 'user half': 0.8 },
  { user: 0.2, 'user half': 0.4, 'user quarter': 0.4 },
  {
    user: 0.15,
    half: 0.05,
    dow: 0.05,
    quarter: 0.05,
    'user dow': 0.1,
    'user half': 0.3,
    'user quarter': 0.3,
  },
];

/** F1 to F8. In a log without times, its first three context domains stand in for half, dow and quarter. */
export function paperFactorSets(exam: Exam): Contender[] {
  const { holdout, target, anchor } = exam;
  const [half, dow, quarter] =
    holdout.training.events.present() !== null && rootOf(target).kind !== 'time'
      ? ['half', 'dow', 'quarter']
      : contextDomains(exam).flatMap(({ kind, name }) => (kind === 'logged' ? [name] : []));
  const standIns: Record<string, string | undefined> = { user: anchor?.name, half, dow, quarter };

  return factorSets.map((set, index) => {
    const row = { name: `F${index + 1}`, kind: 'FACTOR_SET' as const };
    const missing = Object.keys(set)
      .flatMap((names) => names.split(' '))
      .find((name) => [undefined, target.name].includes(standIns[name]));
    if (missing) return { ...row, skipped: `The log has no domain to stand for "${missing}".` };
    const factors = Object.entries(set).map(([names, weight]) => ({
      domains: names.split(' ').map((name) => standIns[name]!),
      weight,
    }));
    return { ...row, spec: plainSpec(target.name, factors) };
  });
}

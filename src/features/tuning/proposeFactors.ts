import { rootOf } from '../datasets/rootOf.js';
import { contextDomains } from '../evaluations/contextDomains.js';
import type { Factor } from '../recommenders/Recommender.js';
import type { Course } from './courseOf.js';

/**
 * The days after which each part of the time comes round. Before that it only stands for "lately", and fails when it
 * next turns. A log seldom spans enough years to tell the other parts from the months and quarters that they group.
 */
const CYCLE_DAYS: Partial<Record<string, number>> = {
  hour: 1,
  daypart: 1,
  dow: 7,
  weekend: 7,
  month: 365,
  quarter: 365,
};

/** The factors worth trying: each context domain with the user and alone, and each attribute of a user or target alone. */
export function proposeFactors({ exam, days }: Course, present: readonly Factor[]): Factor[] {
  const { anchor, target } = exam;
  const weight = Math.max(...present.map((factor) => factor.weight));
  const restart = Math.max(...present.map((factor) => factor.restartWeight)) || 1;
  const domains = contextDomains(exam).filter((domain) => {
    const { kind, name } = rootOf(domain);
    return kind !== 'time' || days >= (CYCLE_DAYS[name] ?? Infinity);
  });
  const proposals = domains.flatMap((domain): Factor[] => {
    const root = rootOf(domain);
    const alone = { domains: [domain.name], weight: 0.2 * weight, restartWeight: 0.1 * restart };
    if (root === target) return [{ ...alone, weight: 0.5 * weight }];
    if (!anchor || root === anchor) return [alone];
    return [
      { domains: [anchor.name, domain.name], weight: 0.5 * weight, restartWeight: 0.5 * restart },
      alone,
    ];
  });
  const identity = ({ domains }: Factor): string => JSON.stringify(domains.toSorted());
  return proposals.filter((proposal) => !present.some((factor) => identity(factor) === identity(proposal)));
}

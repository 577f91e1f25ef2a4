import { rootOf } from '../datasets/rootOf.js';
import { domainsRead } from '../evaluations/domainsRead.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { SignalSource } from '../recommenders/Signal.js';
import { Budget } from './Budget.js';
import type { Course } from './courseOf.js';
import { sourceOf } from './sourceOf.js';

const EASE_REGULARISATIONS = [500, 100, 2500, 20];
const EASE_TARGETS = 4000;
const MOST_CONTEXTS = 16;

export interface SignalProposals {
  /** Learned together, as they mean most in contrast: a trend is one popularity over another. */
  core: SignalSource[];
  /** Each must earn its place. */
  extras: SignalSource[];
}

/** `easeSeconds` is what fitting EASE may take. */
export function proposeSignals(
  { exam, halfLives, hasRepeats }: Course,
  { factors }: RecommenderSpec,
  easeSeconds: number,
): SignalProposals {
  const { anchor, excludeSeen, target, shares } = exam;
  const user = anchor ? [anchor.name] : [];
  // Under a square root one user's bulk order is no fashion. It also doubles the half-life.
  const damped = (days: number): Partial<SignalSource> =>
    anchor && hasRepeats
      ? { domains: user, saturation: 0.5, eventHalfLifeDays: days / 2 }
      : { eventHalfLifeDays: days };
  const core = [
    sourceOf('INDIRECT'),
    ...halfLives.toReversed().map((days) => sourceOf('POPULARITY', damped(days))),
    sourceOf('POPULARITY'),
  ];
  if (anchor && hasRepeats) core.push(sourceOf('POPULARITY', { domains: user, saturation: 1 }));
  if (!excludeSeen) core.push(sourceOf('WALK'));
  if (!excludeSeen && anchor)
    core.push(
      ...[0, ...halfLives.slice(-2)].map((days) => sourceOf('COUNTS', { ...damped(days), domains: user })),
    );

  const contexts = domainsRead(exam, factors)
    .filter((domain) => domain !== anchor && rootOf(domain) !== target)
    .map(({ name }) => name);
  const pairs = contexts.flatMap((name, index) => contexts.slice(index + 1).map((other) => [name, other]));
  // The user's own counts hold only seen targets.
  const withUser = (domains: string[]): string[][] =>
    anchor && !excludeSeen ? [[...user, ...domains], domains] : [domains];
  const counts = [...contexts.map((name) => [name]), ...pairs].flatMap(withUser).slice(0, MOST_CONTEXTS);
  const fits = anchor ? Math.floor(easeSeconds / Budget.ofEase(Math.min(EASE_TARGETS, shares.length))) : 0;
  const extras = [
    ...counts.map((domains) => sourceOf('COUNTS', { domains })),
    ...EASE_REGULARISATIONS.slice(0, fits).map((regularisation) =>
      sourceOf('EASE', { domains: user, saturation: 1, regularisation }),
    ),
  ];
  return { core, extras };
}

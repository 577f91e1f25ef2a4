import { seededRandom } from '../../engine/random/seededRandom.js';
import { shuffled } from '../../engine/random/shuffled.js';
import { limits } from '../../platform/limits.js';
import { anchorOf } from '../datasets/anchorOf.js';
import type { Domain } from '../datasets/Domain.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { Exam } from '../evaluations/Exam.js';
import { Holdout } from '../evaluations/Holdout.js';
import type { Pace } from '../evaluations/Pace.js';
import type { Replica } from '../live/Replica.js';
import type { Recommender, RecommenderSpec } from '../recommenders/Recommender.js';
import { Budget } from './Budget.js';
import type { TuningPlan } from './checkTuning.js';
import { compareSteps } from './compareSteps.js';
import { courseOf } from './courseOf.js';
import { learnMix } from './learnMix.js';
import { sampleLog } from './sampleLog.js';
import { searchWalk } from './searchWalk.js';
import type { Comparison, TuningReport } from './TuningReport.js';

const EVENTS_PER_SECOND = 5000;
const LEAST_USERS = 15;
/** Of the users with held-out events. The search learns from the others. */
const CHECK_SHARE = 1 / 3;
/** Parts of the budget. */
const SHARES = { walk: 0.35, mix: 0.45, check: 0.2 };

/**
 * Holds out the end of the log, learns from what some users chose in it, and checks the result on what the others
 * chose. It saves nothing.
 */
export async function tune(
  replica: Replica,
  recommender: Recommender,
  plan: TuningPlan,
  pace: Pace,
): Promise<TuningReport> {
  const { dataset } = replica.configuration;
  const { seconds } = plan;
  const anchor = anchorOf(dataset, requireDomain(dataset, recommender.target));
  const sample = sampleLog(replica, anchor, EVENTS_PER_SECOND * seconds);
  const holdout = Holdout.bySplitting(sample, 1);
  const exam = await Exam.open(holdout, recommender.target, recommender.settings.excludeSeen, plan.context);
  const users = shuffled([...new Set(exam.trials.map(({ user }) => user))], seededRandom(1));
  const checkers = new Set(users.slice(0, Math.ceil(CHECK_SHARE * users.length)));
  const [search, check] = [false, true].map((checks) =>
    exam.trials.filter(({ user }) => checkers.has(user) === checks),
  );
  const report: TuningReport = {
    recommender: recommender.name,
    baseVersion: recommender.version,
    baseSavedAt: recommender.savedAt.toISOString(),
    savedVersion: null,
    outcome: 'TOO_LITTLE_DATA',
    split: holdout.summary,
    heldBackDomains: exam.heldBack,
    sampledShare: sample === replica ? 1 : sample.events.size / replica.events.size,
    searchEvents: search.length,
    tuned: null,
    comparison: null,
    rejectedFactors: [],
  };
  if (users.length < LEAST_USERS) return report;

  const course = await courseOf(exam, search);
  const [walkEnd, mixEnd] = [SHARES.walk, SHARES.walk + SHARES.mix];
  const budget = new Budget(SHARES.walk * seconds);
  const start = startingWalk(recommender, anchor);
  const { steps, rejected } = await searchWalk(
    course,
    start,
    budget,
    pace.part(0, walkEnd, 'Trying factors and settings'),
  );
  if (steps.length === 0) return report;
  const walk = steps.at(-1)!.spec;
  const mix = plan.mix
    ? await learnMix(course, walk, SHARES.mix * seconds, pace.part(walkEnd, mixEnd, 'Learning the mix'))
    : [];
  if (mix.length > 0) steps.push({ kind: 'MIX', factor: null, spec: { ...walk, mix } });

  const checking = pace.part(mixEnd, 1, 'Checking on other users');
  const comparison = await compareSteps(exam, check, recommender, steps, SHARES.check * seconds, checking);
  return {
    ...report,
    outcome: isWin(comparison) ? 'WON' : 'NO_WIN',
    tuned: { factors: walk.factors, settings: walk.settings, mix },
    comparison,
    rejectedFactors: rejected,
  };
}

/** The recommender as a plain walk that restarts at the user. */
function startingWalk(
  { target, factors, settings, rules, biases }: RecommenderSpec,
  anchor: Domain | null,
): RecommenderSpec {
  const isPersonal = factors.some(({ domains }) => domains.length === 1 && domains[0] === anchor?.name);
  const weight = Math.max(...factors.map((factor) => factor.weight));
  const own =
    anchor && !isPersonal && factors.length < limits.factors
      ? [{ domains: [anchor.name], weight, restartWeight: 1 }]
      : [];
  return {
    target,
    factors: [...own, ...factors],
    settings: { ...settings, method: 'WALK' },
    mix: [],
    rules,
    biases,
  };
}

/** Neither measure may fall, and the interval of one must lie above 0. HR@10 alone is blind in a small catalogue. */
function isWin({ hitRateGain, ndcgGain }: Comparison): boolean {
  const gains = [hitRateGain, ndcgGain];
  return gains.every(({ value }) => value >= 0) && gains.some(({ low }) => low > 0);
}

import { Bootstrap } from '../../engine/evaluation/Bootstrap.js';
import { measureAccuracy } from '../../engine/evaluation/measureAccuracy.js';
import { seededRandom } from '../../engine/random/seededRandom.js';
import { shuffled } from '../../engine/random/shuffled.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { answerTrials } from './answerTrials.js';
import { baselinesFor } from './baselinesFor.js';
import { type Cases, casesOf } from './casesOf.js';
import { caveatFor } from './caveatFor.js';
import type { EvaluationPlan } from './checkEvaluation.js';
import type { Contender } from './Contender.js';
import { domainsRead } from './domainsRead.js';
import type { EvaluationReport, EvaluationRow, ScenarioReport } from './EvaluationReport.js';
import { Exam } from './Exam.js';
import type { Holdout } from './Holdout.js';
import type { Pace } from './Pace.js';
import { paperFactorSets } from './paperFactorSets.js';

interface Sitting {
  exam: Exam;
  cases: Cases;
  bootstrap: Bootstrap;
  report: ScenarioReport;
}

/** Trains each contender on the training events alone, and asks them all about the same test events. */
export async function evaluate(
  holdout: Holdout,
  plan: EvaluationPlan,
  pace: Pace,
): Promise<EvaluationReport> {
  const exams: Exam[] = [];
  for (const scenario of plan.scenarios)
    exams.push(await Exam.open(holdout, plan.target, scenario === 'NEW_ITEMS', plan.context));
  const contenders: Contender[] = [
    ...plan.recommenders.map((spec) => ({
      name: spec.name,
      kind: 'RECOMMENDER' as const,
      spec,
      caveat: caveatFor(spec, holdout.summary),
    })),
    ...(plan.baselines ? baselinesFor(exams[0]) : []),
    ...(plan.factorSets ? paperFactorSets(exams[0]) : []),
  ];
  const sittings = exams.map((exam) => prepare(exam, plan, contenders));

  const step = 1 / (contenders.length * sittings.length);
  let done = 0;
  for (const contender of contenders) {
    for (const sitting of sittings) {
      const part = pace.part(done, (done += step), `Evaluating ${contender.name}`);
      sitting.report.rows.push(await measure(sitting, contender, part));
    }
    // One contender's graphs are held at a time.
    holdout.training.graphs.clear();
  }
  return {
    dataset: holdout.training.configuration.dataset.name,
    target: plan.target,
    split: holdout.summary,
    heldBackDomains: exams[0].heldBack,
    scenarios: sittings.map(({ report }) => report),
  };
}

function prepare(exam: Exam, plan: EvaluationPlan, contenders: readonly Contender[]): Sitting {
  const random = seededRandom(plan.seed);
  const trials = plan.sample === 0 ? exam.trials : shuffled(exam.trials, random).slice(0, plan.sample);
  const users = new Set(trials.map(({ user }) => user)).size;
  const all = Math.max(1, exam.trials.length + exam.coldCount + exam.seenCount);
  const factors = contenders.flatMap((contender) => ('spec' in contender ? contender.spec.factors : []));
  const report: ScenarioReport = {
    scenario: exam.excludeSeen ? 'NEW_ITEMS' : 'REPEATS',
    eligibleEvents: exam.trials.length,
    evaluatedEvents: trials.length,
    users,
    coldShare: exam.coldCount / all,
    seenShare: exam.seenCount / all,
    rows: [],
  };
  return {
    exam,
    cases: casesOf(exam, trials, domainsRead(exam, factors)),
    bootstrap: new Bootstrap(users, random),
    report,
  };
}

async function measure(
  { exam, cases, bootstrap }: Sitting,
  contender: Contender,
  pace: Pace,
): Promise<EvaluationRow> {
  const { name, kind, caveat = null } = contender;
  if ('skipped' in contender)
    return { name, kind, caveat, factors: [], accuracy: null, skipped: contender.skipped };
  const row = {
    name,
    kind,
    caveat,
    factors: contender.spec.factors.filter(({ domains }) => domains.length > 0),
    accuracy: null,
  };
  if (cases.size === 0) return { ...row, skipped: 'No test event is eligible.' };
  try {
    const outcomes = await answerTrials(exam, contender.spec, cases, pace);
    return { ...row, accuracy: measureAccuracy(outcomes, exam.shares, bootstrap), skipped: null };
  } catch (error) {
    if (error instanceof MeanderError && error.code === 'LIMIT_EXCEEDED')
      return { ...row, skipped: error.message };
    throw error;
  }
}

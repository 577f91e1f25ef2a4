import { Bootstrap, type Estimate } from '../../engine/evaluation/Bootstrap.js';
import {
  hitsOf,
  meanOf,
  measureAccuracy,
  PAGE,
  type UserOutcome,
} from '../../engine/evaluation/measureAccuracy.js';
import { seededRandom } from '../../engine/random/seededRandom.js';
import { answerTrials } from '../evaluations/answerTrials.js';
import { type Cases, casesOf } from '../evaluations/casesOf.js';
import type { Exam, Trial } from '../evaluations/Exam.js';
import type { Pace } from '../evaluations/Pace.js';
import { questionsOf } from '../evaluations/questionsOf.js';
import { Model } from '../recommendations/Model.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import { Budget } from './Budget.js';
import type { Comparison, Step } from './TuningReport.js';

const LEAST_QUERIES = 300;

/**
 * Asks the recommender before, after and at each step about `trials`, or about
 * as many as the seconds allow. Two thirds of them go to before and after.
 */
export async function compareSteps(
  exam: Exam,
  trials: readonly Trial[],
  original: RecommenderSpec,
  steps: readonly Step[],
  seconds: number,
  pace: Pace,
): Promise<Comparison> {
  const tuned = steps.at(-1)!.spec;
  const model = new Model(exam.holdout.training, tuned);
  const cost = Budget.ofWalk((await model.graph.latest()).writer.graph);
  // Tuning removes no factor, so these are also all that the original reads.
  const { domains } = model.recipe;
  const questions = questionsOf(exam, trials, domains);
  const affordable = (passes: number): Cases => {
    const count = Math.max(LEAST_QUERIES, seconds / passes / cost);
    // Evenly, so that every user is heard for as long as possible.
    const kept = questions.filter((_, index) => (index * count) % questions.length < count);
    return casesOf(
      exam,
      kept.flatMap((each) => each.trials),
      domains,
    );
  };

  const asked = affordable(3);
  const before = await answerTrials(exam, original, asked, pace.part(0, 0.3));
  const after = await answerTrials(exam, tuned, asked, pace.part(0.3, 0.65));
  const bootstrap = new Bootstrap(before.length, seededRandom(1));

  const few = affordable(3 * (steps.length + 1));
  const outcomes: UserOutcome[][] = [];
  for (const [index, spec] of [original, ...steps.map((step) => step.spec)].entries()) {
    const part = pace.part(0.65, 1).part(index / (steps.length + 1), (index + 1) / (steps.length + 1));
    const known = few.size === asked.size && (spec === original ? before : spec === tuned && after);
    outcomes.push(known || (await answerTrials(exam, spec, few, part)));
  }
  return {
    events: asked.size,
    users: before.length,
    before: measureAccuracy(before, exam.shares, bootstrap),
    after: measureAccuracy(after, exam.shares, bootstrap),
    hitRateGain: hitRateGain(before, after),
    ndcgGain: bootstrap.ratio(
      after.map((user, index) => meanOf(user, 'ndcg') - meanOf(before[index], 'ndcg')),
    ),
    steps: steps.map(({ kind, factor }, index) => ({
      kind,
      factor,
      gain: hitRateGain(outcomes[index], outcomes[index + 1]),
    })),
  };
}

function hitRateGain(before: readonly UserOutcome[], after: readonly UserOutcome[]): Estimate {
  return new Bootstrap(before.length, seededRandom(1)).ratio(
    after.map((user, index) => hitsOf(user, PAGE) - hitsOf(before[index], PAGE)),
    after.map(({ answers }) => answers.length),
  );
}

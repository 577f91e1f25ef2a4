import { selectCurves } from '../../engine/tuning/selectCurves.js';
import type { Pace } from '../evaluations/Pace.js';
import { Model } from '../recommendations/Model.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { Signal } from '../recommenders/Signal.js';
import { Budget } from './Budget.js';
import type { Course } from './courseOf.js';
import { openStudy } from './openStudy.js';
import { proposeSignals } from './proposeSignals.js';

/** With fewer held-out events than this, a mix has too many numbers to learn. */
const LEAST_TRIALS = 300;
const QUERIES = { least: 200, most: 5000 };
/** Parts of the stage's seconds. Fitting the curves takes the rest. */
const SHARES = { ease: 0.5, reading: 0.3 };

/** Learns a mix on top of a walk. It is empty if there is too little to learn from. */
export async function learnMix(
  course: Course,
  spec: RecommenderSpec,
  seconds: number,
  pace: Pace,
): Promise<Signal[]> {
  if (course.trials.length < LEAST_TRIALS) return [];
  const { core, extras } = proposeSignals(course, spec, SHARES.ease * seconds);
  const sources = [...core, ...extras];
  const model = new Model(course.exam.holdout.training, spec);
  const cost = Budget.ofWalk((await model.graph.latest()).writer.graph);
  const maxQueries = Math.min(QUERIES.most, Math.max(QUERIES.least, (SHARES.reading * seconds) / cost));
  const plan = { ...course, domains: model.recipe.domains, sources, maxQueries };
  const { panel, levels, users } = await openStudy(model, plan, pace.part(0, 0.7));
  if (users.length === 0) return [];

  const areBothEase = (...pair: number[]): boolean => pair.every((source) => sources[source].kind === 'EASE');
  const selection = selectCurves(panel, levels, core.length, users, areBothEase);
  const fitting = pace.part(0.7, 1);
  let step = selection.next();
  for (; !step.done; step = selection.next()) await fitting.reach(step.value);
  return [...step.value.exponents].map(([source, exponents]) => ({
    ...sources[source],
    exponents: exponents.map((exponent) => Number(exponent.toFixed(3))),
  }));
}

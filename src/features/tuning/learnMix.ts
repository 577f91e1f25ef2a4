import { signalCurve } from '../../engine/ranking/signalCurve.js';
import { poolFeatures, poolPanels } from '../../engine/tuning/poolPanels.js';
import { type Curves, selectCurves } from '../../engine/tuning/selectCurves.js';
import type { Pace } from '../evaluations/Pace.js';
import { Model } from '../recommendations/Model.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { Signal, SignalSource } from '../recommenders/Signal.js';
import { Budget } from './Budget.js';
import type { Course } from './courseOf.js';
import { openStudies } from './openStudies.js';
import { openStudy, type StudyPlan } from './openStudy.js';
import { proposeSignals } from './proposeSignals.js';

/** With fewer held-out events than this, a mix has too many numbers to learn. */
const LEAST_TRIALS = 300;
const QUERIES = { least: 200, most: 5000 };
/** Parts of the stage's seconds. Fitting the curves takes the rest. */
const SHARES = { ease: 0.5, reading: 0.3 };
/** The queries of all periods together, as a part of what the latest alone may have. */
const POOLED_SHARE = 0.6;

/**
 * Learns a mix on top of a walk. It is empty if there is too little to learn from. How recent popularity counts is
 * learned over all periods. The rest is learned beside that on the latest, as EASE is too slow to fit for each.
 */
export async function learnMix(
  course: Course,
  spec: RecommenderSpec,
  seconds: number,
  pace: Pace,
): Promise<Signal[]> {
  if (course.trials.length < LEAST_TRIALS) return [];
  const { core, extras } = proposeSignals(course, spec, SHARES.ease * seconds);
  const model = new Model(course.exam.holdout.training, spec);
  const cost = Budget.ofWalk((await model.graph.latest()).writer.graph);
  const maxQueries = Math.min(QUERIES.most, Math.max(QUERIES.least, (SHARES.reading * seconds) / cost));
  const { domains } = model.recipe;

  const pooling = { domains, sources: core, maxQueries: POOLED_SHARE * maxQueries };
  const fashions =
    course.earlier.length > 0 ? await learnFashions(course, spec, pooling, pace.part(0, 0.3)) : null;
  const free = fashions ? core.filter((source) => !isFashion(source)) : core;
  const fixed = fashions ?? [];
  const sources = [...free, ...extras];
  const plan = { domains, sources: [...fixed, ...sources], maxQueries };
  const { panel, levels, users } = await openStudy(course, spec, plan, pace.part(0.3, 0.8));
  if (users.length === 0) return [];

  // A curve that is settled acts like the offset: it is in every row's chance, and has no weight to learn.
  const offset = panel.offset.map((value, row) =>
    fixed.reduce((sum, { exponents }, index) => sum + signalCurve(levels[index][row], exponents), value),
  );
  const areBothEase = (...pair: number[]): boolean => pair.every((source) => sources[source].kind === 'EASE');
  const selection = selectCurves(
    { ...panel, offset },
    levels.slice(fixed.length),
    free.length,
    users,
    areBothEase,
  );
  return [...(await signalsOf(selection, sources, pace.part(0.8, 1))), ...fixed];
}

function isFashion({ kind, eventHalfLifeDays }: SignalSource): boolean {
  return kind === 'POPULARITY' && eventHalfLifeDays > 0;
}

async function learnFashions(
  course: Course,
  spec: RecommenderSpec,
  plan: StudyPlan,
  pace: Pace,
): Promise<Signal[]> {
  const { sources } = plan;
  const studies = await openStudies([course, ...course.earlier], spec, plan, pace.part(0, 0.6));
  if (studies.length === 0) return [];
  const panels = studies.map(({ panel }) => panel);
  const levels = sources.map((_, source) =>
    poolFeatures(
      panels,
      studies.map((study) => study.levels[source]),
    ),
  );
  const selection = selectCurves(
    poolPanels(panels),
    levels,
    sources.length,
    studies.flatMap(({ users }) => users),
  );
  return (await signalsOf(selection, sources, pace.part(0.6, 1))).filter(isFashion);
}

async function signalsOf(
  selection: Generator<number, Curves>,
  sources: readonly SignalSource[],
  pace: Pace,
): Promise<Signal[]> {
  let step = selection.next();
  for (; !step.done; step = selection.next()) await pace.reach(step.value);
  return [...step.value.exponents].map(([source, exponents]) => ({
    ...sources[source],
    exponents: exponents.map((exponent) => Number(exponent.toFixed(3))),
  }));
}

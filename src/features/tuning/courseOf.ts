import { DAY } from '../../engine/log/DayCounts.js';
import type { Exam, Trial } from '../evaluations/Exam.js';
import { Model } from '../recommendations/Model.js';
import { plainSpec } from '../recommenders/plainSpec.js';

/** Ages count from the end of a day, so shorter half-lives would mean little. */
const HALF_LIFE_DAYS = { least: 0.25, most: 36_500 };
/** The share of events that must add to an edge, or carry a weight, for saturation to matter. */
const REPEAT_SHARE = 0.05;

/** What the search learns from, and the traits of the log that decide what is worth trying. */
export interface Course {
  exam: Exam;
  trials: readonly Trial[];
  /** Ascending, up to the length of the held-out period. None for a log without times. */
  halfLives: number[];
  /** Whether the edges between users and targets differ in weight. */
  hasRepeats: boolean;
}

export async function courseOf(exam: Exam, trials: readonly Trial[]): Promise<Course> {
  const { holdout, target, anchor } = exam;
  const factors = [{ domains: anchor ? [anchor.name] : [], weight: 1 }];
  const { writer } = await new Model(holdout.training, plainSpec(target.name, factors)).graph.latest();
  const { edgeCount, rows } = writer.graph;
  const weights = rows.edgeWeight.subarray(0, edgeCount);
  const uneven = weights.reduce((count, weight) => count + Number(weight !== weights[0]), 0);
  return {
    exam,
    trials,
    halfLives: halfLivesOf(exam, trials),
    hasRepeats: uneven > REPEAT_SHARE * edgeCount,
  };
}

function halfLivesOf({ holdout: { summary, test } }: Exam, trials: readonly Trial[]): number[] {
  if (summary.cut === null) return [];
  const times = Float64Array.from(trials, ({ event }) => test.times[event]).sort();
  // Twice the median, which a stray time does not move.
  const days = (2 * (times[times.length >> 1] - Date.parse(summary.cut))) / DAY;
  const within = (value: number): number =>
    Math.min(HALF_LIFE_DAYS.most, Math.max(HALF_LIFE_DAYS.least, value));
  return [...new Set([64, 16, 4, 1].map((part) => Number(within(days / part).toPrecision(2))))];
}

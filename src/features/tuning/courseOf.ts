import { DAY } from '../../engine/log/DayCounts.js';
import type { EventTable } from '../../engine/log/EventTable.js';
import type { Exam, Trial } from '../evaluations/Exam.js';
import { Model } from '../recommendations/Model.js';
import { plainSpec } from '../recommenders/plainSpec.js';
import { earlierPeriods, type Period } from './earlierPeriods.js';

/** Ages count from the end of a day, so shorter half-lives would mean little. */
const HALF_LIFE_DAYS = { least: 0.25, most: 36_500 };
/** The share of events that must add to an edge, or carry a weight, for saturation to matter. */
const REPEAT_SHARE = 0.05;
const STRAY_SHARE = 0.01;

/** What the search learns from, and the traits of the log that decide what is worth trying. */
export interface Course extends Period {
  /** Latest first. None for a log without times. */
  earlier: Period[];
  /** Ascending, up to the length of the held-out period. None for a log without times. */
  halfLives: number[];
  /** How long the training events took, less any strays at either end. 0 for a log without times. */
  days: number;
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
    earlier: await earlierPeriods(exam),
    halfLives: halfLivesOf(exam, trials),
    days: daysOf(holdout.training.events.snapshot()),
    hasRepeats: uneven > REPEAT_SHARE * edgeCount,
  };
}

function daysOf({ times, count }: EventTable): number {
  const known = times
    .subarray(0, count)
    .filter((time) => !Number.isNaN(time))
    .sort();
  const strays = Math.floor(STRAY_SHARE * known.length);
  return known.length > 0 ? (known[known.length - 1 - strays] - known[strays]) / DAY : 0;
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

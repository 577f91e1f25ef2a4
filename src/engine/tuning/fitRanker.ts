import { newtonStep } from './newtonStep.js';
import { type Feature, type Panel, rowCount } from './Panel.js';

/** A choice whose chance is far below this is out of reach of the first page, and stops pulling on the weights. */
const REACH = 0.01;
const RIDGE = 0.005;
const MAX_STEPS = 20;
/** Softmax steps that bring a fit from zero weights to where some choices are within reach. */
const WARM_UP_STEPS = 3;
const TOLERANCE = 5e-5;

export interface Fit {
  weights: number[];
  /** Per row, the weighted sum of the features. */
  scores: Float32Array;
  /** Per query, its part of the objective before the penalty. Higher is better, and they sum to a mean per event. */
  merits: Float64Array;
  objective: number;
}

/**
 * Learns to rank: finds the weights under which the softmax p of the rows' scores maximises the mean of log(p + REACH)
 * over the choices, less a ridge penalty. Plain softmax loss, with no REACH, spends the weights on ordering the tail.
 * Each step costs two passes over the features.
 */
export function fitRanker(panel: Panel, features: readonly Feature[], from?: readonly number[]): Fit {
  let total = 0;
  for (let row = 0; row < rowCount(panel); row++) total += panel.chosen[row];
  const chances = new Float32Array(rowCount(panel));
  const judge = (weights: number[], scores: Float32Array, reach: number): Fit => {
    const merits = softmax(panel, scores, reach, chances).map((merit) => merit / total);
    const penalty = weights.reduce((sum, weight) => sum + (RIDGE * weight ** 2) / 2, 0);
    return { weights, scores, merits, objective: merits.reduce((sum, merit) => sum + merit, 0) - penalty };
  };

  const climb = (weights: number[], reach: number, steps: number): Fit => {
    let fit = judge(weights, weigh(panel, features, weights), reach);
    for (let step = 0; step < steps; step++) {
      const { weights, scores, objective } = fit;
      const direction = newtonStep(panel, features, chances, weights, { reach, ridge: RIDGE });
      const change = weigh(panel, features, direction);
      // The step is that of a bound on the objective, which falls short, so a longer one is tried first.
      for (let length = reach > 0 ? 2 : 1; fit.objective <= objective && length > 0.01; length /= 2) {
        const moved = new Float32Array(scores.length);
        for (let row = 0; row < moved.length; row++) moved[row] = scores[row] + length * change[row];
        const next = judge(
          weights.map((weight, index) => weight + length * direction[index]),
          moved,
          reach,
        );
        if (next.objective > objective) fit = next;
      }
      if (fit.objective - objective < TOLERANCE) break;
    }
    return fit;
  };
  const weights = from
    ? [...from]
    : climb(
        features.map(() => 0),
        0,
        WARM_UP_STEPS,
      ).weights;
  return climb(weights, REACH, MAX_STEPS);
}

function weigh(panel: Panel, features: readonly Feature[], weights: readonly number[]): Float32Array {
  const scores = new Float32Array(rowCount(panel));
  features.forEach((feature, index) => {
    const weight = weights[index];
    for (let row = 0; row < scores.length; row++) scores[row] += weight * feature[row];
  });
  return scores;
}

/** Fills in each row's chance, and returns each query's weighted sum of log(p + reach). */
function softmax(panel: Panel, scores: Float32Array, reach: number, chances: Float32Array): Float64Array {
  const { start, offset, chosen } = panel;
  const merits = new Float64Array(start.length - 1);
  for (let query = 0; query < merits.length; query++) {
    const [first, end] = [start[query], start[query + 1]];
    let [top, sum] = [-Infinity, 0];
    for (let row = first; row < end; row++)
      if (scores[row] + offset[row] > top) top = scores[row] + offset[row];
    for (let row = first; row < end; row++) sum += chances[row] = Math.exp(scores[row] + offset[row] - top);
    for (let row = first; row < end; row++) {
      chances[row] /= sum;
      if (chosen[row] > 0) merits[query] += chosen[row] * Math.log(chances[row] + reach + Number.MIN_VALUE);
    }
  }
  return merits;
}

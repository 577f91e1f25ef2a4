import { type Feature, type Panel, rowCount } from './Panel.js';

/** The curvature only shapes a step, so it is taken from this many rows, drawn by their chances. */
const CURVATURE_ROWS = 10_000;

/**
 * A Newton step for the ridge-penalised softmax loss in which each choice weighs p / (p + reach). That loss has the
 * gradient of the objective in `fitRanker`, and is convex.
 */
export function newtonStep(
  panel: Panel,
  features: readonly Feature[],
  chances: Float32Array,
  weights: readonly number[],
  { reach, ridge }: { reach: number; ridge: number },
): number[] {
  const { start, chosen } = panel;
  const size = features.length;
  const pulls = new Float32Array(rowCount(panel));
  let total = 0;
  for (let row = 0; row < pulls.length; row++) {
    if (chosen[row] > 0)
      total += pulls[row] = chosen[row] * (reach > 0 ? chances[row] / (chances[row] + reach) : 1);
  }
  if (!(total > 0)) return weights.map(() => 0);
  const scale = 1 / chosen.subarray(0, pulls.length).reduce((sum, weight) => sum + weight, 0);

  const gradient = weights.map((weight) => -ridge * weight);
  const curvature = weights.map((_, index) => new Float64Array(size).fill(ridge, index, index + 1));
  const [means, centred] = [new Float64Array(size), new Float64Array(size)];
  const stride = total / Math.min(CURVATURE_ROWS, 10 * pulls.length);
  let passed = stride / 2;
  for (let query = 0; query + 1 < start.length; query++) {
    const [first, end] = [start[query], start[query + 1]];
    for (let index = 0; index < size; index++) means[index] = dot(features[index], chances, first, end);
    let pull = 0;
    for (let row = first; row < end; row++) {
      if (pulls[row] === 0) continue;
      pull += pulls[row];
      for (let index = 0; index < size; index++)
        gradient[index] += scale * pulls[row] * (features[index][row] - means[index]);
    }
    for (let row = first; row < end; row++) {
      passed += pull * chances[row];
      if (passed < stride) continue;
      const drawn = Math.floor(passed / stride) * stride;
      passed -= drawn;
      for (let index = 0; index < size; index++) centred[index] = features[index][row] - means[index];
      addOuterProduct(curvature, centred, scale * drawn);
    }
  }
  return solve(curvature, gradient);
}

function dot(a: Float32Array, b: Float32Array, first: number, end: number): number {
  let sum = 0;
  for (let index = first; index < end; index++) sum += a[index] * b[index];
  return sum;
}

/** To the upper triangle only. */
function addOuterProduct(matrix: Float64Array[], vector: Float64Array, scale: number): void {
  for (let row = 0; row < vector.length; row++) {
    const [line, factor] = [matrix[row], scale * vector[row]];
    for (let column = row; column < vector.length; column++) line[column] += factor * vector[column];
  }
}

/** Eliminates in place, from the upper triangle of a positive definite matrix. */
function solve(matrix: Float64Array[], side: number[]): number[] {
  const size = side.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[pivot][row] / matrix[pivot][pivot];
      for (let column = row; column < size; column++) matrix[row][column] -= factor * matrix[pivot][column];
      side[row] -= factor * side[pivot];
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let column = row + 1; column < size; column++) side[row] -= matrix[row][column] * side[column];
    side[row] /= matrix[row][row];
  }
  return side;
}

import { sharedArray } from '../arrays/sharedArray.js';
import type { SparseMatrix } from '../neighbours/SparseMatrix.js';
import { seededRandom } from '../random/seededRandom.js';
import { addScaled } from '../arrays/addScaled.js';
import { dot } from './dot.js';
import { tridiagonalEigen } from './tridiagonalEigen.js';

/** Both relative to the greatest eigenvalue of XᵀX. */
const RESIDUAL = 1e-11;
const TIE = 1e-9;
const STEPS_PER_CHECK = 20;

/**
 * The top right singular vectors of X, one after another, by Lanczos's method on XᵀX with full reorthogonalisation.
 * Vectors whose singular value is 0, or ties with the first that is left out, are arbitrary, so they are left out too.
 * Costs a pass over the entries per step, and about four steps per vector.
 */
export function singularVectors(matrix: SparseMatrix, count: number): Float64Array {
  const size = matrix.columnCount;
  const { basis, diagonal, beside } = lanczos(matrix, count);
  const pairs = tridiagonalEigen(diagonal, beside, [...basis.keys()]);
  const kept = pairs.filter(({ value }) => value > (pairs[count]?.value ?? 0) + TIE * pairs[0].value);
  const vectors = sharedArray(Float64Array, kept.length * size);
  kept.forEach(({ vector: mix }, index) => {
    const vector = vectors.subarray(index * size, (index + 1) * size);
    basis.forEach((direction, step) => addScaled(vector, mix[step], direction));
  });
  return vectors;
}

/** An orthonormal basis in which XᵀX is tridiagonal, long enough to hold its top eigenvectors. */
function lanczos(
  matrix: SparseMatrix,
  count: number,
): { basis: Float64Array[]; diagonal: number[]; beside: number[] } {
  const size = matrix.columnCount;
  const maxSteps = Math.min(size, 4 * count + 200);
  const random = seededRandom(1);
  const [basis, diagonal, beside]: [Float64Array[], number[], number[]] = [[], [], []];
  const hasConverged = (): boolean => {
    const pairs = tridiagonalEigen(diagonal, beside, [basis.length - 1]).slice(0, count + 1);
    return pairs.every(({ vector }) => Math.abs(beside.at(-1)! * vector[0]) <= RESIDUAL * pairs[0].value);
  };

  let next: Float64Array | null = null;
  while (basis.length < maxSteps) {
    if (!next) orthonormalise((next = new Float64Array(size).map(() => random() - 0.5)), basis);
    const product = gramTimes(matrix, next);
    basis.push(next);
    diagonal.push(dot(next, product));
    const length = orthonormalise(product, basis);
    // Once nothing new is left, a fresh start finds the other vectors of a repeated value.
    next = length > RESIDUAL * Math.max(...diagonal) ? product : null;
    beside.push(next ? length : 0);
    const isDue = maxSteps < size && basis.length > 2 * count && basis.length % STEPS_PER_CHECK === 0;
    if (isDue && hasConverged()) break;
  }
  return { basis, diagonal, beside };
}

/** Returns the length that was left outside the basis. Rounding makes the second round necessary. */
function orthonormalise(vector: Float64Array, basis: readonly Float64Array[]): number {
  for (const direction of [...basis, ...basis]) addScaled(vector, -dot(vector, direction), direction);
  const length = Math.sqrt(dot(vector, vector));
  for (let index = 0; index < vector.length; index++) vector[index] /= length;
  return length;
}

function gramTimes({ rowCount, start, column, value }: SparseMatrix, vector: Float64Array): Float64Array {
  const product = new Float64Array(vector.length);
  for (let row = 0; row < rowCount; row++) {
    const end = start[row + 1];
    let sum = 0;
    for (let entry = start[row]; entry < end; entry++) sum += value[entry] * vector[column[entry]];
    for (let entry = start[row]; entry < end; entry++) product[column[entry]] += sum * value[entry];
  }
  return product;
}

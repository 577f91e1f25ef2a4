import type { Graph } from '../graph/Graph.js';
import { cosineNeighbours } from '../neighbours/cosineNeighbours.js';
import { transposeMatrix } from '../neighbours/transposeMatrix.js';
import { easeWeights } from './easeWeights.js';
import type { Fit, FitSpec } from './Fit.js';
import { popularColumns } from './popularColumns.js';
import { singularVectors } from './singularVectors.js';

/** What keeps a fit within about a minute and a few hundred megabytes. Past these it covers fewer targets. */
const MOST = {
  easeTargets: 4000,
  /** Targets times neighbours. */
  neighbours: 7_000_000,
  /** Targets times dimensions, counting no fewer than 30. */
  coordinates: 1_500_000,
  /** Ordered pairs of edges in the same row. */
  pairs: 1e10,
};

/** Fits a method to which targets each row holds. `compareKeys` settles ties, so that the log's order never does. */
export function fitMethod(
  graph: Graph,
  { method, parameter }: FitSpec,
  compareKeys: (a: number, b: number) => number,
): Fit {
  const cover = (targets: number, pairs: number): ReturnType<typeof popularColumns> =>
    popularColumns(graph, { targets: Math.floor(targets), pairs }, compareKeys);
  switch (method) {
    case 'ITEM_CF': {
      const { targets, matrix } = cover(MOST.neighbours / parameter, MOST.pairs);
      return { method, targets, neighbours: cosineNeighbours(transposeMatrix(matrix), parameter) };
    }
    case 'PURE_SVD': {
      const { targets, matrix } = cover(MOST.coordinates / Math.max(30, parameter), Infinity);
      return { method, targets, vectors: singularVectors(matrix, parameter) };
    }
    case 'EASE': {
      const { targets, matrix } = cover(MOST.easeTargets, MOST.pairs);
      return { method, targets, weights: easeWeights(matrix, parameter) };
    }
  }
}

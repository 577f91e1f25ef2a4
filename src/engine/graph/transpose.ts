import { sharedArray } from '../arrays/sharedArray.js';
import { type Graph, isLive } from './Graph.js';

/** A graph's edges by target. Solving needs none of this; following single edges from a target does. */
export interface Transposed {
  /** The version that it was made from. */
  graph: Graph;
  /** Target t has the entries from `start[t]` up to `start[t + 1]`. */
  start: Int32Array;
  row: Int32Array;
  /** Of a step from the target to that row's node. */
  probability: Float32Array;
}

export function transpose(graph: Graph): Transposed {
  const { rows, targetCount, degree } = graph;
  const start = sharedArray(Int32Array, targetCount + 1);
  for (let row = 0; row < rows.count; row++) {
    if (!isLive(graph, row)) continue;
    for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) start[rows.edgeTarget[edge] + 1]++;
  }
  for (let target = 0; target < targetCount; target++) start[target + 1] += start[target];

  const next = start.slice();
  const rowOf = sharedArray(Int32Array, graph.edgeCount);
  const probability = sharedArray(Float32Array, graph.edgeCount);
  for (let row = 0; row < rows.count; row++) {
    if (!isLive(graph, row)) continue;
    for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) {
      const target = rows.edgeTarget[edge];
      const entry = next[target]++;
      rowOf[entry] = row;
      probability[entry] = (rows.factorWeight[row] * rows.edgeWeight[edge]) / degree[target];
    }
  }
  return { graph, start, row: rowOf, probability };
}

import { sharedArray } from '../arrays/sharedArray.js';
import { withRoom } from '../arrays/withRoom.js';
import { Components } from './Components.js';
import { forEachEdge } from './forEachEdge.js';
import type { Graph } from './Graph.js';
import { NodeIndex, type NodeTable } from './NodeIndex.js';
import type { FactorShape, Observations } from './Observations.js';
import { closeRow, emptyRows, openRow, type Rows, writeEdge } from './Rows.js';

export interface BuiltGraph {
  graph: Graph;
  nodes: NodeTable;
  factors: FactorShape[];
  /** Per target. */
  edgeCounts: Int32Array;
}

/** Every event's part in C, grouped by node. */
interface Parts {
  starts: Int32Array;
  targets: Int32Array;
  weights: Float64Array;
}

/** Costs two passes over the events for each factor, and 16 bytes per event and factor while it runs. */
export function buildGraph(
  sources: readonly Observations[],
  factors: FactorShape[],
  targetCount: number,
  saturation = 0,
): BuiltGraph {
  const nodes = NodeIndex.forFactors(factors.length);
  const parts = groupByNode(sources, factors, nodes);
  const rows = mergeParts(parts, targetCount, saturation, (node) => factors[nodes.factorOf(node)].weight);

  const degree = sharedArray(Float64Array, targetCount);
  const edgeCounts = new Int32Array(targetCount);
  const { start, edgeTarget, edgeWeight, factorWeight } = rows;
  for (let row = 0; row < rows.count; row++) {
    for (let edge = start[row]; edge < start[row + 1]; edge++) {
      degree[edgeTarget[edge]] += factorWeight[row] * edgeWeight[edge];
      edgeCounts[edgeTarget[edge]]++;
    }
  }
  const shape = {
    version: 1,
    layout: 1,
    rows,
    nodeCount: rows.count,
    edgeCount: start[rows.count],
    targetCount,
  };
  const graph = {
    ...shape,
    degree,
    component: Components.of(shape),
    drift: sharedArray(Float64Array, targetCount),
  };
  return { graph, nodes: nodes.table, factors, edgeCounts };
}

/** A counting sort, which reads the events twice rather than hold every part twice. Only the first pass finds nodes. */
function groupByNode(sources: readonly Observations[], factors: FactorShape[], nodes: NodeIndex): Parts {
  let counts: Int32Array = new Int32Array(0);
  let nodeOfPart = new Int32Array(
    factors.length * sources.reduce((sum, { events }) => sum + events.count, 0),
  );
  let part = 0;
  const finder = withFirstLevelTables(nodes, factors.length);
  for (const source of sources) {
    forEachEdge(source, factors, finder, (node) => {
      if (node >= counts.length) counts = withRoom(counts, node + 1);
      if (part === nodeOfPart.length) nodeOfPart = withRoom(nodeOfPart, part + 1);
      counts[node]++;
      nodeOfPart[part++] = node;
    });
  }
  const nodeCount = nodes.table.count;
  const starts = new Int32Array(nodeCount + 1);
  for (let node = 0; node < nodeCount; node++) starts[node + 1] = starts[node] + (counts[node] ?? 0);

  const next = starts.slice();
  const targets = new Int32Array(starts[nodeCount]);
  const weights = new Float64Array(starts[nodeCount]);
  part = 0;
  for (const source of sources) {
    forEachEdge(source, factors, { findOrAdd: () => 0 }, (_node, target, weight) => {
      const index = next[nodeOfPart[part++]]++;
      targets[index] = target;
      weights[index] = weight;
    });
  }
  return { starts, targets, weights };
}

/** Finds a factor's first entity by its code in a table, which takes one read from memory where hashing takes three. */
function withFirstLevelTables(nodes: NodeIndex, factorCount: number): Pick<NodeIndex, 'findOrAdd'> {
  const tables: Int32Array[] = Array.from({ length: factorCount }, () => new Int32Array(0));
  return {
    findOrAdd(parent, code) {
      if (parent >= factorCount) return nodes.findOrAdd(parent, code);
      if (code >= tables[parent].length) tables[parent] = withRoom(tables[parent], code + 1);
      // Node 0 is a root, so it can stand for none.
      return (tables[parent][code] ||= nodes.findOrAdd(parent, code));
    },
  };
}

function mergeParts(
  parts: Parts,
  targetCount: number,
  saturation: number,
  factorWeightOf: (node: number) => number,
): Rows {
  const { starts, targets, weights } = parts;
  const rows = emptyRows(starts.length, targets.length, saturation);
  const sums = new Float64Array(targetCount);
  const events = new Int32Array(targetCount);
  const distinct = new Int32Array(targetCount);
  for (let node = 0; node + 1 < starts.length; node++) {
    let length = 0;
    for (let index = starts[node]; index < starts[node + 1]; index++) {
      const target = targets[index];
      if (events[target]++ === 0) distinct[length++] = target;
      sums[target] += weights[index];
    }
    if (length === 0) continue;
    if (length > 1) distinct.subarray(0, length).sort();
    const at = openRow(rows, length);
    for (let index = 0; index < length; index++) {
      const target = distinct[index];
      writeEdge(rows, at + index, target, sums[target], events[target]);
      sums[target] = events[target] = 0;
    }
    closeRow(rows, at + length, node, factorWeightOf(node));
  }
  return rows;
}

import { sharedArray } from '../arrays/sharedArray.js';
import { withRoom } from '../arrays/withRoom.js';
import { NONE } from '../log/EventTable.js';
import type { BuiltGraph } from './buildGraph.js';
import { Components } from './Components.js';
import { forEachEdge } from './forEachEdge.js';
import { type Graph, isLive } from './Graph.js';
import { graphBytes } from './graphBytes.js';
import { NodeIndex } from './NodeIndex.js';
import type { FactorShape, Observations } from './Observations.js';
import { closeRow, copyEdges, copyRow, openRow, type Rows, writeEdge } from './Rows.js';

export interface Update {
  observations: Observations;
  sign: 1 | -1;
}

type RowChange = Map<number, { weight: number; events: number }>;

/** A weight this much smaller than what was subtracted near it has lost too many digits. */
const CANCELLATION = 1e-6;

/** Publishes new versions of a graph as events come and go. An update costs the rows that it touches, and a
 * pass over the edges if one of them goes. */
export class GraphWriter {
  /** The latest version. */
  graph: Graph;
  readonly nodes: NodeIndex;
  readonly factors: FactorShape[];
  /** Set once a removal has cost precision, after which the graph must be built afresh. */
  isImprecise = false;

  /** Per node, its live row plus 1. */
  private rowOfNode: Int32Array = new Int32Array(0);
  private edgeCounts: Int32Array;
  private subtracted: Float64Array = new Float64Array(0);

  constructor(built: BuiltGraph) {
    this.graph = built.graph;
    this.nodes = new NodeIndex(built.nodes);
    this.factors = built.factors;
    this.edgeCounts = built.edgeCounts;
    this.indexRows();
  }

  /** The memory in use, without the room that is reserved but not yet written. */
  get bytes(): number {
    const { rows, targetCount } = this.graph;
    const edges = rows.start[rows.count];
    return (
      (rows.edgeSum ? 8 * edges : 0) +
      graphBytes({
        edges,
        rows: rows.count,
        nodes: this.nodes.table.count,
        targets: targetCount,
      })
    );
  }

  /** A node's row in the latest version, or NONE if it has no edge. */
  rowOf(node: number): number {
    return (this.rowOfNode[node] ?? 0) - 1;
  }

  update(updates: readonly Update[], targetCount: number): void {
    this.edgeCounts = withRoom(this.edgeCounts, targetCount);
    this.subtracted = withRoom(this.subtracted, targetCount);
    const changes = this.netChanges(updates);
    const old = this.graph;
    const [degree, drift] = [sharedArray(Float64Array, targetCount), sharedArray(Float64Array, targetCount)];
    degree.set(old.degree);
    drift.set(old.drift);
    const graph = { ...old, version: old.version + 1, rows: { ...old.rows }, targetCount, degree, drift };

    let lostEdge = false;
    for (const [node, change] of changes) lostEdge = this.replaceRow(graph, node, change) || lostEdge;
    for (const change of changes.values()) {
      for (const target of change.keys()) {
        if (this.edgeCounts[target] === 0) degree[target] = this.subtracted[target] = 0;
        else this.checkPrecision(target, degree[target]);
      }
    }
    graph.component = lostEdge ? Components.of(graph) : joinedComponents(graph, old);
    this.graph = graph;
  }

  /** Moves to `compacted`, made from an earlier version, and carries over what has changed since. */
  adopt(compacted: Rows, earlier: Graph): void {
    const { graph } = this;
    for (let row = 0; row < compacted.count; row++) {
      const current = this.rowOf(compacted.node[row]);
      if (current === NONE || current >= earlier.rows.count) compacted.retiredAt[row] = graph.version;
    }
    for (let row = earlier.rows.count; row < graph.rows.count; row++) {
      if (isLive(graph, row)) copyRow(graph.rows, row, compacted);
    }
    this.graph = { ...graph, layout: graph.layout + 1, rows: compacted };
    this.indexRows();
  }

  private indexRows(): void {
    const { graph } = this;
    this.rowOfNode = new Int32Array(this.nodes.table.count);
    for (let row = 0; row < graph.rows.count; row++) {
      if (isLive(graph, row)) this.rowOfNode[graph.rows.node[row]] = row + 1;
    }
  }

  private netChanges(updates: readonly Update[]): Map<number, RowChange> {
    const changes = new Map<number, RowChange>();
    for (const { observations, sign } of updates) {
      forEachEdge(observations, this.factors, this.nodes, (node, target, weight) => {
        let row = changes.get(node);
        if (!row) changes.set(node, (row = new Map() as RowChange));
        let edge = row.get(target);
        if (!edge) row.set(target, (edge = { weight: 0, events: 0 }));
        edge.weight += sign * weight;
        edge.events += sign;
        if (sign < 0) this.subtracted[target] += this.factorWeightOf(node) * weight;
      });
    }
    this.rowOfNode = withRoom(this.rowOfNode, this.nodes.table.count);
    return changes;
  }

  /** Merges a change into a copy of the node's row. Returns whether an edge went. */
  private replaceRow(graph: Graph, node: number, change: RowChange): boolean {
    const { rows, degree, drift } = graph;
    const factorWeight = this.factorWeightOf(node);
    const oldRow = this.rowOf(node);
    const [oldStart, oldEnd] = oldRow === NONE ? [0, 0] : [rows.start[oldRow], rows.start[oldRow + 1]];
    const start = openRow(rows, oldEnd - oldStart + change.size);
    const { edgeTarget, edgeWeight, edgeEvents, edgeSum } = rows;
    let [from, to, moved, lostEdge] = [oldStart, start, 0, false];

    const copyBelow = (target: number): void => {
      const first = from;
      while (from < oldEnd && edgeTarget[from] < target) from++;
      copyEdges(rows, first, from, rows, to);
      to += from - first;
    };
    for (const target of [...change.keys()].sort((a, b) => a - b)) {
      const added = change.get(target)!;
      copyBelow(target);
      const existed = from < oldEnd && edgeTarget[from] === target;
      const before = existed ? edgeWeight[from] : 0;
      const sum = (existed ? (edgeSum ?? edgeWeight)[from] : 0) + added.weight;
      const events = (existed ? edgeEvents[from++] : 0) + added.events;
      const after = events > 0 ? writeEdge(rows, to++, target, sum, events) : 0;
      if (events > 0) this.checkPrecision(target, factorWeight * sum);
      else lostEdge ||= existed;
      // Saturation raises a sum below 1, so the degree may lose more than the events weighed.
      if (edgeSum && after < before) this.subtracted[target] += factorWeight * (before - after);
      this.edgeCounts[target] += Number(events > 0) - Number(existed);
      degree[target] += factorWeight * (after - before);
      // Once for the diagonal, and once for the flow back through this node.
      drift[target] += 2 * factorWeight * Math.abs(after - before);
      moved += Math.abs(after - before);
    }
    copyBelow(graph.targetCount);

    if (oldRow !== NONE) rows.retiredAt[oldRow] = graph.version;
    const row = to > start ? closeRow(rows, to, node, factorWeight, graph.version) : NONE;
    this.rowOfNode[node] = row + 1;
    graph.nodeCount += Number(row !== NONE) - Number(oldRow !== NONE);
    graph.edgeCount += to - start - (oldEnd - oldStart);
    if (row !== NONE && oldRow !== NONE) {
      // A bound on the L1 distance between the node's old and new transition probabilities.
      const turned = Math.min(2, (2 * moved) / Math.max(rows.total[row], rows.total[oldRow]));
      for (let edge = start; edge < to; edge++)
        drift[edgeTarget[edge]] += factorWeight * edgeWeight[edge] * turned;
    }
    return lostEdge;
  }

  private checkPrecision(target: number, remainder: number): void {
    if (remainder < CANCELLATION * this.subtracted[target]) this.isImprecise = true;
  }

  private factorWeightOf(node: number): number {
    return this.factors[this.nodes.factorOf(node)].weight;
  }
}

/** Without a lost edge, components can only merge, through the new rows. */
function joinedComponents({ rows, targetCount }: Graph, old: Graph): Int32Array {
  const components = new Components(targetCount, old.component);
  for (let row = old.rows.count; row < rows.count; row++) {
    components.join(rows.edgeTarget, rows.start[row], rows.start[row + 1]);
  }
  return components.labels();
}

import { sharedArray } from '../arrays/sharedArray.js';
import { type Graph, isLive } from './Graph.js';

/** The connected components of a graph's targets, by union-find. Each is labelled by its least target. */
export class Components {
  private readonly parents: Int32Array;

  /** Starts from earlier labels, if any. Targets beyond them are alone. */
  constructor(targetCount: number, labels: Int32Array = new Int32Array(0)) {
    this.parents = sharedArray(Int32Array, targetCount);
    this.parents.set(labels);
    for (let target = labels.length; target < targetCount; target++) this.parents[target] = target;
  }

  /** Costs a pass over the edges. */
  static of(graph: Pick<Graph, 'rows' | 'version' | 'targetCount'>): Int32Array {
    const components = new Components(graph.targetCount);
    const { start, edgeTarget, count } = graph.rows;
    for (let row = 0; row < count; row++) {
      if (isLive(graph, row)) components.join(edgeTarget, start[row], start[row + 1]);
    }
    return components.labels();
  }

  join(targets: Int32Array, start: number, end: number): void {
    const { parents } = this;
    let root = this.find(targets[start]);
    for (let index = start + 1; index < end; index++) {
      if (parents[targets[index]] === root) continue;
      const other = this.find(targets[index]);
      parents[Math.max(root, other)] = root = Math.min(root, other);
    }
  }

  labels(): Int32Array {
    const { parents } = this;
    // A parent precedes its child, so it is already final.
    for (let target = 0; target < parents.length; target++) parents[target] = parents[parents[target]];
    return parents;
  }

  private find(target: number): number {
    const { parents } = this;
    while (parents[target] !== target) target = parents[target] = parents[parents[target]];
    return target;
  }
}

import type { Precision, WalkMethod } from '../../compute/walking/WalkMethod.js';
import type { Replica } from '../live/Replica.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import { Model } from './Model.js';

export interface GraphStatus {
  state: 'UNBUILT' | 'BUILDING' | 'READY';
  nodes: number | null;
  edges: number | null;
  memoryBytes: number | null;
  buildMilliseconds: number | null;
  builtAt: Date | null;
  exactSolver: WalkMethod['name'] | null;
  balancedSolver: WalkMethod['name'] | null;
}

/** Of a recommender's graph in this process. With `build`, it is built first if need be. */
export async function graphStatus(
  replica: Replica | null,
  spec: RecommenderSpec,
  build: boolean,
): Promise<GraphStatus> {
  const graph = replica && new Model(replica, spec).graph;
  if (!graph || (!graph.built && !build)) {
    const state = graph?.isBuilding ? 'BUILDING' : 'UNBUILT';
    const solvers = { exactSolver: null, balancedSolver: null };
    return {
      state,
      ...solvers,
      nodes: null,
      edges: null,
      memoryBytes: null,
      buildMilliseconds: null,
      builtAt: null,
    };
  }
  const { writer, walker, builtAt, buildMilliseconds } = await graph.latest();
  const { nodeCount, edgeCount, degree } = writer.graph;
  const nodes = degree.reduce((count, weight) => count + Number(weight > 0), nodeCount);
  const solverAt = (precision: Precision): GraphStatus['exactSolver'] =>
    spec.settings.method === 'WALK' ? walker.methodFor(writer.graph, spec.settings.damping, precision) : null;
  return {
    state: 'READY',
    exactSolver: solverAt('EXACT'),
    balancedSolver: solverAt('BALANCED'),
    nodes,
    edges: edgeCount,
    memoryBytes: graph.bytes,
    buildMilliseconds,
    builtAt,
  };
}

import { buildGraph } from '../graph/buildGraph.js';
import type { FactorShape, Observations } from '../graph/Observations.js';
import { isRemoved, NONE } from '../log/EventTable.js';

export interface FactorSize {
  nodes: number;
  edges: number;
  /** The share of the events that make an edge. */
  coverage: number;
}

/** Builds one factor's part of a graph, and keeps only its size. The log is the first of the sources. */
export function measureFactor(sources: Observations[], factor: FactorShape, targetCount: number): FactorSize {
  const { graph } = buildGraph(sources, [factor], targetCount);
  const { events, columns, typeWeights } = sources[0];
  let covered = 0;
  for (let event = 0; event < events.count; event++) {
    const typeId = events.typeIds[event];
    let counts = !isRemoved(events, event) && (typeId === 0 || typeWeights.get(typeId) !== 0);
    for (let index = 0; counts && index < columns.length; index++) {
      const { codes, lists } = columns[index]!;
      const code = codes[event];
      counts = code !== NONE && (!lists || lists.starts[code + 1] > lists.starts[code]);
    }
    if (counts) covered++;
  }
  const coverage = covered && covered / (events.count - events.removals);
  return { nodes: graph.nodeCount, edges: graph.edgeCount, coverage };
}

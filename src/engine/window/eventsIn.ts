import { type Graph, isLive } from '../graph/Graph.js';

/** How many events stand behind a graph's edges, each counted once for every edge that it adds to. */
export function eventsIn(graph: Graph): number {
  const { count, start, edgeEvents } = graph.rows;
  let events = 0;
  for (let row = 0; row < count; row++) {
    if (!isLive(graph, row)) continue;
    for (let edge = start[row]; edge < start[row + 1]; edge++) events += edgeEvents[edge];
  }
  return events;
}

import type { Graph } from '../../graph/Graph.js';
import type { Hub, Inverse } from './Inverse.js';
import { sumResponses } from './sumResponses.js';

/** Brings a hub to its node's row in this version. Costs a matrix row per edge that differs. */
export function updateHub(
  hub: Hub,
  { responses, targetCount }: Pick<Inverse, 'responses' | 'targetCount'>,
  graph: Graph,
  row: number,
): void {
  const bornAt = graph.rows.bornAt[row];
  if (hub.bornAt === bornAt) return;
  const { start, edgeTarget, edgeWeight } = graph.rows;
  const [changed, amounts]: number[][] = [[], []];
  for (let target = 0, edge = start[row]; target < targetCount; target++) {
    const weight = edge < start[row + 1] && edgeTarget[edge] === target ? edgeWeight[edge++] : 0;
    if (weight === hub.weights[target]) continue;
    changed.push(target);
    amounts.push(weight - hub.weights[target]);
    hub.weights[target] = weight;
  }
  // Subtraction could leave more rounding than there is weight, so a row that lost any is summed afresh.
  if (amounts.some((amount) => amount < 0)) {
    hub.weights.fill(0);
    hub.response.fill(0);
    return updateHub(hub, { responses, targetCount }, graph, row);
  }
  const added = sumResponses(responses, targetCount, changed, amounts);
  for (let target = 0; target < targetCount; target++) hub.response[target] += added[target];
  hub.bornAt = bornAt;
}

import { matchNodes } from '../../../engine/walk/matchNodes.js';
import { limits } from '../../../platform/limits.js';
import type { Domain } from '../../datasets/Domain.js';
import type { Model } from '../Model.js';
import type { Query } from '../query/Query.js';
import { withoutSmallGroups } from '../query/withoutSmallGroups.js';

/** Visits each target's share of the weight of the events that hold the query's entities in all these domains. */
export async function popularityIn(
  model: Model,
  query: Query,
  domains: readonly Domain[],
  visit: (target: number, share: number) => void,
): Promise<void> {
  const graph = model.popularityBy(domains.map((domain) => domain.name));
  const { writer } = await graph.latest();
  const terms = [[], ...domains.map((domain) => query.termsOf(domain))];
  const { start, total, edgeTarget, edgeWeight } = writer.graph.rows;
  const matches = matchNodes(writer, terms, [1], limits.restartNodes) ?? [];
  for (const { row, mass } of withoutSmallGroups(model.replica, graph, query, matches)) {
    for (let edge = start[row]; edge < start[row + 1]; edge++)
      visit(edgeTarget[edge], (mass * edgeWeight[edge]) / total[row]);
  }
}

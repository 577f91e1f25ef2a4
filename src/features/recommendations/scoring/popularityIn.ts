import { matchNodes } from '../../../engine/walk/matchNodes.js';
import { limits } from '../../../platform/limits.js';
import type { Domain } from '../../datasets/Domain.js';
import type { Model } from '../Model.js';
import type { Query } from '../query/Query.js';

/** Visits each target's share of the weight of the events that hold the query's entities in all these domains. */
export async function popularityIn(
  model: Model,
  query: Query,
  domains: readonly Domain[],
  visit: (target: number, share: number) => void,
): Promise<void> {
  const { writer } = await model.popularityBy(domains.map((domain) => domain.name)).latest();
  const terms = [[], ...domains.map((domain) => query.termsOf(domain))];
  const { start, total, edgeTarget, edgeWeight } = writer.graph.rows;
  for (const { row, mass } of matchNodes(writer, terms, [1], limits.restartNodes) ?? []) {
    for (let edge = start[row]; edge < start[row + 1]; edge++)
      visit(edgeTarget[edge], (mass * edgeWeight[edge]) / total[row]);
  }
}

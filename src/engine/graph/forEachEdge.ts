import { isRemoved, NONE } from '../log/EventTable.js';
import type { NodeIndex } from './NodeIndex.js';
import type { Column, FactorShape, Observations } from './Observations.js';

/** Decay never takes an event's weight to 0, so that its edge stays. */
const LEAST_DECAY = 2 ** -40;

export type EdgeVisitor = (node: number, target: number, weight: number) => void;

/** Visits what each event adds to C, for each factor whose domains it fills. Builds and live updates both use it. */
export function forEachEdge(
  observations: Observations,
  factors: readonly FactorShape[],
  nodes: Pick<NodeIndex, 'findOrAdd'>,
  visit: EdgeVisitor,
): void {
  const { events, columns, sharesWeight } = observations;
  factors.forEach((factor, root) => {
    const levels = [...factor.columns, 0].map((column) => columns[column]);
    if (!levels.every((level) => level !== null)) return;
    const last = levels.length - 1;

    const descend = (event: number, level: number, node: number, weight: number): void => {
      for (; ; level++) {
        const { codes, lists }: Column = levels[level];
        const code = codes[event];
        if (code === NONE) return;
        if (lists) {
          const [start, end] = [lists.starts[code], lists.starts[code + 1]];
          const share = sharesWeight ? weight / (end - start) : weight;
          for (let index = start; index < end; index++) {
            if (level === last) visit(node, lists.values[index], share);
            else descend(event, level + 1, nodes.findOrAdd(node, lists.values[index]), share);
          }
          return;
        }
        if (level === last) return visit(node, code, weight);
        node = nodes.findOrAdd(node, code);
      }
    };

    for (let event = 0; event < events.count; event++) {
      const weight = isRemoved(events, event) ? 0 : weightOf(observations, event);
      if (weight > 0) descend(event, 0, root, weight);
    }
  });
}

function weightOf({ events, typeWeights, decay }: Observations, event: number): number {
  const typeId = events.typeIds[event];
  const weight = events.weights[event] * (typeId === 0 ? 1 : (typeWeights.get(typeId) ?? 1));
  if (!decay) return weight;
  const age = Math.max(0, decay.present - events.times[event]);
  // An event with no time has no age, and counts as old.
  return (
    weight *
    (Number.isNaN(age) ? LEAST_DECAY : Math.max(LEAST_DECAY, Math.exp((-Math.LN2 * age) / decay.halfLife)))
  );
}

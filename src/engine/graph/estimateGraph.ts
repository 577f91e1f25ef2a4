import { graphBytes } from './graphBytes.js';
import type { Column, FactorShape } from './Observations.js';

export interface ColumnSize {
  values: number;
  /** The mean length of its lists, or 1. */
  valuesPerEvent: number;
}

export interface GraphEstimate {
  /** One for each event, factor and value of a list. */
  partCount: number;
  bytes: number;
}

/** What `buildGraph` holds per event and factor until it has merged them. */
const BYTES_PER_PART = 16;

const SAMPLED_EVENTS = 10_000;

/** Over events rather than entities, since the entities with many events often have the longest lists. At least 1. */
export function meanListLength({ codes, lists }: Required<Column>, eventCount: number): number {
  const step = Math.ceil(eventCount / SAMPLED_EVENTS);
  let values = 0;
  for (let event = 0; event < eventCount; event += step) {
    if (codes[event] >= 0) values += lists.starts[codes[event] + 1] - lists.starts[codes[event]];
  }
  return Math.max(1, (values * step) / Math.max(1, eventCount));
}

/** The most memory that building a graph is expected to take: as if no two events shared an edge that they need not. */
export function estimateGraph(
  eventCount: number,
  columns: readonly ColumnSize[],
  factors: readonly FactorShape[],
): GraphEstimate {
  const [target] = columns;
  let [partCount, bytes] = [0, 0];
  for (const factor of factors) {
    const own = factor.columns.map((column) => columns[column]);
    const parts = [target, ...own].reduce((count, column) => count * column.valuesPerEvent, eventCount);
    const nodes = Math.min(
      parts,
      own.reduce((count, column) => count * column.values, 1),
    );
    const edges = Math.min(parts, nodes * target.values);
    partCount += parts;
    bytes += BYTES_PER_PART * parts + graphBytes({ edges, rows: nodes, nodes, targets: 0 });
  }
  return { partCount, bytes: bytes + graphBytes({ edges: 0, rows: 0, nodes: 0, targets: target.values }) };
}

import { sharedArray } from '../arrays/sharedArray.js';
import { withRoom } from '../arrays/withRoom.js';

/**
 * The matrix C in shared memory, a row per factor node, with ascending targets. Rows are only ever appended: a
 * node's new row retires its old one as of a version, so readers of earlier versions are undisturbed.
 */
export interface Rows {
  count: number;
  node: Int32Array;
  /** Row r has the edges from `start[r]` up to `start[r + 1]`. */
  start: Int32Array;
  /** The sum of the row's edge weights. */
  total: Float64Array;
  /** The w of the node's factor. */
  factorWeight: Float64Array;
  /** The first version with the row, or 0 if it was there from the build. */
  bornAt: Int32Array;
  /** The first version without the row, or 0. */
  retiredAt: Int32Array;
  edgeTarget: Int32Array;
  edgeWeight: Float64Array;
  /** An edge is gone when this integer is 0, whatever rounding left of its weight. */
  edgeEvents: Int32Array;
  /** An edge's weight is the summed weight of its events to the power 1 − saturation. */
  saturation: number;
  /** Those sums, which updates add to. Null without saturation, where they are the weights. */
  edgeSum: Float64Array | null;
}

/** With room to spare for replacement rows. */
export function emptyRows(rowCount: number, edgeCount: number, saturation = 0): Rows {
  const rows = Math.ceil(rowCount * 1.5) + 2 ** 10;
  const edges = Math.ceil(edgeCount * 1.5) + 2 ** 17;
  return {
    count: 0,
    node: sharedArray(Int32Array, rows),
    start: sharedArray(Int32Array, rows + 1),
    total: sharedArray(Float64Array, rows),
    factorWeight: sharedArray(Float64Array, rows),
    bornAt: sharedArray(Int32Array, rows),
    retiredAt: sharedArray(Int32Array, rows),
    edgeTarget: sharedArray(Int32Array, edges),
    edgeWeight: sharedArray(Float64Array, edges),
    edgeEvents: sharedArray(Int32Array, edges),
    saturation,
    edgeSum: saturation > 0 ? sharedArray(Float64Array, edges) : null,
  };
}

/** Makes room for a row of up to `length` edges, and returns where they go. */
export function openRow(rows: Rows, length: number): number {
  const start = rows.start[rows.count];
  if (start + length <= rows.edgeTarget.length) return start;
  rows.edgeTarget = withRoom(rows.edgeTarget, start + length);
  rows.edgeWeight = withRoom(rows.edgeWeight, start + length);
  rows.edgeEvents = withRoom(rows.edgeEvents, start + length);
  rows.edgeSum &&= withRoom(rows.edgeSum, start + length);
  return start;
}

/** Writes an edge of the open row from the summed weight of its events, and returns its weight. */
export function writeEdge(rows: Rows, edge: number, target: number, sum: number, events: number): number {
  rows.edgeTarget[edge] = target;
  rows.edgeEvents[edge] = events;
  if (rows.edgeSum) rows.edgeSum[edge] = sum;
  return (rows.edgeWeight[edge] = rows.edgeSum ? sum ** (1 - rows.saturation) : sum);
}

/** Makes the edges written since `openRow`, up to `end`, a row. */
export function closeRow(rows: Rows, end: number, node: number, factorWeight: number, bornAt = 0): number {
  const row = rows.count++;
  if (rows.count > rows.node.length) {
    rows.node = withRoom(rows.node, rows.count);
    const room = rows.node.length;
    rows.start = withRoom(rows.start, room + 1);
    rows.total = withRoom(rows.total, room);
    rows.factorWeight = withRoom(rows.factorWeight, room);
    rows.bornAt = withRoom(rows.bornAt, room);
    rows.retiredAt = withRoom(rows.retiredAt, room);
  }
  const { edgeWeight } = rows;
  let total = 0;
  for (let edge = rows.start[row]; edge < end; edge++) total += edgeWeight[edge];
  rows.node[row] = node;
  rows.bornAt[row] = bornAt;
  rows.start[row + 1] = end;
  rows.total[row] = total;
  rows.factorWeight[row] = factorWeight;
  return row;
}

/** A plain loop, since most rows are too short to pay for the views that a bulk copy needs. */
export function copyEdges(from: Rows, start: number, end: number, into: Rows, at: number): void {
  for (let edge = start; edge < end; edge++, at++) {
    into.edgeTarget[at] = from.edgeTarget[edge];
    into.edgeWeight[at] = from.edgeWeight[edge];
    into.edgeEvents[at] = from.edgeEvents[edge];
    if (from.edgeSum) into.edgeSum![at] = from.edgeSum[edge];
  }
}

export function copyRow(from: Rows, row: number, into: Rows): number {
  const [start, end] = [from.start[row], from.start[row + 1]];
  const at = openRow(into, end - start);
  copyEdges(from, start, end, into, at);
  return closeRow(into, at + end - start, from.node[row], from.factorWeight[row], from.bornAt[row]);
}

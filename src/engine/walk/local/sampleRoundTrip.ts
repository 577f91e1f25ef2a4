import type { Rows } from '../../graph/Rows.js';
import type { Transposed } from '../../graph/transpose.js';

/** The edges to read on the way from targets to factor nodes, and on the way back, at an effort of 1. */
const EDGES_OUT = 30_000;
const EDGES_BACK = 275_000;
/** Starting a row costs about as much as this many edges. */
const ROW_COST = 20;

// Kept between calls and left zeroed, as clearing a value per row would cost more than the walk.
let rowMass = new Float64Array(0);

/**
 * Where some mass on the targets is after two steps, estimated within a fixed number of edges. What is heavy is
 * followed exactly; the rest is sampled at even intervals, so the estimate is unbiased and needs no random source.
 */
export function sampleRoundTrip(
  transposed: Transposed,
  mass: Float64Array,
  total: number,
  effort: number,
): { mass: Float64Array; total: number } {
  const { rows, targetCount } = transposed.graph;
  if (rowMass.length < rows.count) rowMass = new Float64Array(rows.count);
  const touched = stepOut(transposed, mass, (effort * EDGES_OUT) / total, rowMass);
  const chosen = chooseRows(transposed, touched, (effort * EDGES_BACK) / total, rowMass);
  const arrived = new Float64Array(Math.max(targetCount, mass.length));
  return { mass: arrived, total: stepBack(rows, chosen, rowMass, arrived) };
}

/** Spreads the mass of some rows over their targets, clears it, and returns its sum. */
function stepBack(
  { start, total, edgeTarget, edgeWeight }: Rows,
  chosen: Int32Array,
  mass: Float64Array,
  into: Float64Array,
): number {
  let sum = 0;
  for (let index = 0; index < chosen.length; index++) {
    const row = chosen[index];
    const end = start[row + 1];
    const flow = mass[row] / total[row];
    sum += mass[row];
    mass[row] = 0;
    for (let edge = start[row]; edge < end; edge++) into[edgeTarget[edge]] += flow * edgeWeight[edge];
  }
  return sum;
}

function stepOut(
  { graph, start, row, probability }: Transposed,
  mass: Float64Array,
  edgesPerMass: number,
  into: Float64Array,
): number[] {
  const touched: number[] = [];
  let phase = 0.5;
  for (let target = 0; target < graph.targetCount; target++) {
    if (mass[target] === 0) continue;
    const length = start[target + 1] - start[target];
    const stride = Math.max(1, length / (mass[target] * edgesPerMass));
    let offset = phase * stride;
    for (; offset < length; offset += stride) {
      const entry = start[target] + Math.floor(offset);
      if (into[row[entry]] === 0) touched.push(row[entry]);
      into[row[entry]] += mass[target] * stride * probability[entry];
    }
    phase = (offset - length) / stride;
  }
  return touched;
}

/** Takes each row with a chance in proportion to its mass per edge. Those taken get the mass of those left. */
function chooseRows(
  { graph }: Transposed,
  touched: number[],
  edgesPerMass: number,
  mass: Float64Array,
): Int32Array {
  const { start } = graph.rows;
  const chosen = new Int32Array(touched.length);
  let count = 0;
  let phase = 0.5;
  for (let index = 0; index < touched.length; index++) {
    const row = touched[index];
    const chance = Math.min(1, (mass[row] * edgesPerMass) / (start[row + 1] - start[row] + ROW_COST));
    phase += chance;
    if (phase < 1) mass[row] = 0;
    else {
      phase -= 1;
      chosen[count++] = row;
      mass[row] /= chance;
    }
  }
  return chosen.subarray(0, count);
}

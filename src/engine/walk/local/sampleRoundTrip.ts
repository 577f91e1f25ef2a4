import type { Transposed } from '../../graph/transpose.js';

/** The edges to read on the way from targets to factor nodes, and on the way back, at an effort of 1. */
const EDGES_OUT = 60_000;
const EDGES_BACK = 700_000;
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
): Float64Array {
  const { rows, targetCount } = transposed.graph;
  if (rowMass.length < rows.count) rowMass = new Float64Array(rows.count);
  const touched = stepOut(transposed, mass, (effort * EDGES_OUT) / total, rowMass);
  const [chosen, flows] = chooseRows(transposed, touched, (effort * EDGES_BACK) / total, rowMass);

  const arrived = new Float64Array(Math.max(targetCount, mass.length));
  const { start, edgeTarget, edgeWeight } = rows;
  for (let index = 0; index < chosen.length; index++) {
    const [end, flow] = [start[chosen[index] + 1], flows[index]];
    for (let edge = start[chosen[index]]; edge < end; edge++)
      arrived[edgeTarget[edge]] += flow * edgeWeight[edge];
  }
  return arrived;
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

/** Takes each row with a chance in proportion to its mass per edge, and clears `mass`. */
function chooseRows(
  { graph }: Transposed,
  touched: number[],
  edgesPerMass: number,
  mass: Float64Array,
): [rows: number[], flows: number[]] {
  const { start, total } = graph.rows;
  const [chosen, flows]: number[][] = [[], []];
  let phase = 0.5;
  for (const row of touched) {
    const chance = Math.min(1, (mass[row] * edgesPerMass) / (start[row + 1] - start[row] + ROW_COST));
    phase += chance;
    if (phase >= 1) {
      phase -= 1;
      chosen.push(row);
      flows.push(mass[row] / chance / total[row]);
    }
    mass[row] = 0;
  }
  return [chosen, flows];
}

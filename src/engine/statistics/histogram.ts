import { middleOf } from './middleOf.js';

/** From `from` up to but not including `to`, as a named range is. Null is open. */
export interface Bin {
  from: number | null;
  to: number | null;
  eventCount: number;
  valueCount: number;
}

export interface Histogram {
  min: number;
  max: number;
  bins: Bin[];
}

const OUTLIER_SHARE = 0.01;

/**
 * About `wanted` bins of one round width. Where outliers would squeeze the rest into a corner, they get an open bin.
 * `numbers` are finite, and there is at least one.
 */
export function histogram(numbers: Float64Array, eventCounts: Int32Array, wanted: number): Histogram {
  const order = new Int32Array(numbers.length)
    .map((_, index) => index)
    .sort((a, b) => numbers[a] - numbers[b]);
  const [min, max] = [numbers[order[0]], numbers[order.at(-1)!]];
  const weights = order.map((index) => Math.max(1, eventCounts[index]));
  const [first, last] = middleOf(weights, OUTLIER_SHARE).map((place) => numbers[order[place]]);
  const reach = last - first || Infinity;
  const edges = roundEdges(first - min > reach ? first : min, max - last > reach ? last : max, wanted);
  const bins = numbers.every(Number.isInteger) && edges[1] - edges[0] < 1 ? wholeEdges(edges) : edges;
  const all: Bin[] = [null, ...bins].map((from, index) => ({
    from,
    to: bins[index] ?? null,
    eventCount: 0,
    valueCount: 0,
  }));

  let bin = 0;
  for (const index of order) {
    while (numbers[index] >= (all[bin].to ?? Infinity)) bin++;
    all[bin].eventCount += eventCounts[index];
    all[bin].valueCount++;
  }
  return {
    min,
    max,
    bins: all.filter(({ from, to, valueCount }) => valueCount > 0 || (from !== null && to !== null)),
  };
}

/** Multiples of 1, 2 or 5 times a power of ten, from at most `low` to past `high`. */
function roundEdges(low: number, high: number, wanted: number): number[] {
  // Dividing first keeps the span finite, and the floor keeps neighbouring edges apart in floating point.
  const least = Math.max(high / wanted - low / wanted || 1, Math.abs(high) * 1e-12, 1e-300);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const edgeAt = (step: number): number => Number((step * width).toPrecision(15));
  let step = Math.floor(low / width);
  if (edgeAt(step) > low) step--;
  const edges = [edgeAt(step)];
  while (edges.at(-1)! <= high) edges.push(edgeAt(++step));
  return edges.filter(Number.isFinite);
}

function wholeEdges(edges: number[]): number[] {
  return [...new Set(edges.map((edge) => Math.ceil(edge) + 0))];
}

import type { Graph } from '../graph/Graph.js';
import type { Restart } from '../walk/Walk.js';
import { addScaled } from '../arrays/addScaled.js';
import { dot } from './dot.js';
import type { Fit } from './Fit.js';
import { profileOf } from './profileOf.js';

/** Where PureSVD's true prediction is 0, as across components, its solver leaves less than this. */
const SVD_NOISE = 1e-9;

/**
 * Predicts from a query's profile on this version of the graph, whichever version was fitted. A target gets 0 if the fit
 * does not cover it, or it has lost its edges since.
 */
export function applyFit(fit: Fit, graph: Graph, restart: Restart): Float64Array {
  const { targets } = fit;
  const profile = profileOf(graph, restart);
  const given = new Float64Array(targets.length);
  for (let place = 0; place < targets.length; place++) given[place] = profile[targets[place]] ?? 0;
  const sums = multiply(fit, given);

  const predictions = profile.fill(0);
  for (let place = 0; place < targets.length; place++) {
    if (graph.degree[targets[place]] > 0) predictions[targets[place]] = sums[place];
  }
  return predictions;
}

function multiply(fit: Fit, given: Float64Array): Float64Array {
  const size = given.length;
  const sums = new Float64Array(size);
  if (fit.method === 'PURE_SVD') {
    for (let at = 0; at < fit.vectors.length; at += size) {
      const vector = fit.vectors.subarray(at, at + size);
      addScaled(sums, dot(given, vector), vector);
    }
    for (let place = 0; place < size; place++) if (Math.abs(sums[place]) < SVD_NOISE) sums[place] = 0;
    return sums;
  }
  for (let from = 0; from < size; from++) {
    if (given[from] === 0) continue;
    if (fit.method === 'EASE')
      addScaled(sums, given[from], fit.weights.subarray(from * size, (from + 1) * size));
    else {
      const { start, column, value } = fit.neighbours;
      for (let entry = start[from]; entry < start[from + 1]; entry++)
        sums[column[entry]] += given[from] * value[entry];
    }
  }
  return sums;
}

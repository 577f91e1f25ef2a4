import type { Graph } from '../graph/Graph.js';

/**
 * Where some mass ends up after endless steps: in proportion to the degrees within each component. Target t gets
 * `degree[t] * levels[component[t]]`.
 */
export function stationaryLevels(
  { targetCount, degree, component }: Graph,
  mass: Float64Array,
): Float64Array {
  const [levels, volume] = [new Float64Array(targetCount), new Float64Array(targetCount)];
  // Nearly all targets share one component, so its sums stay in registers.
  for (let target = 0; target < targetCount;) {
    const label = component[target];
    let massSum = 0;
    let degreeSum = 0;
    for (; target < targetCount && component[target] === label; target++) {
      massSum += mass[target];
      degreeSum += degree[target];
    }
    levels[label] += massSum;
    volume[label] += degreeSum;
  }
  for (let label = 0; label < targetCount; label++) {
    if (levels[label] !== 0) levels[label] = volume[label] > 0 ? levels[label] / volume[label] : 0;
  }
  return levels;
}

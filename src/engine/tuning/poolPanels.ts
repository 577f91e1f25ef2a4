import { type Feature, type Panel, rowCount } from './Panel.js';

/** One panel of several, in which the choices of each weigh the same in all. */
export function poolPanels(panels: readonly Panel[]): Panel {
  const start = [0];
  for (const panel of panels) {
    const first = start.at(-1)!;
    for (const end of panel.start.subarray(1)) start.push(first + end);
  }
  const shares = panels.map((panel) => {
    const chosen = panel.chosen.subarray(0, rowCount(panel));
    const total = chosen.reduce((sum, weight) => sum + weight, 0);
    return chosen.map((weight) => weight / total);
  });
  return {
    start: Int32Array.from(start),
    offset: poolFeatures(
      panels,
      panels.map(({ offset }) => offset),
    ),
    chosen: poolFeatures(panels, shares),
  };
}

/** One feature for the pooled panel, from its values in each. */
export function poolFeatures(panels: readonly Panel[], features: readonly Feature[]): Feature {
  const pooled = new Float32Array(panels.reduce((sum, panel) => sum + rowCount(panel), 0));
  let first = 0;
  panels.forEach((panel, index) => {
    pooled.set(features[index].subarray(0, rowCount(panel)), first);
    first += rowCount(panel);
  });
  return pooled;
}

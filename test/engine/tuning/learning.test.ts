import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { fitRanker } from '../../../src/engine/tuning/fitRanker.js';
import { headOf } from '../../../src/engine/tuning/Panel.js';
import { PanelBuilder } from '../../../src/engine/tuning/PanelBuilder.js';
import { poolFeatures, poolPanels } from '../../../src/engine/tuning/poolPanels.js';
import { selectCurves } from '../../../src/engine/tuning/selectCurves.js';

const targets = [...Array(40).keys()];

/** Choices drawn from the softmax of three random features under these weights. */
function simulate(weights: number[]) {
  const random = seededRandom(5);
  const builder = new PanelBuilder(targets.length, random);
  const features = weights.map((): number[] => []);
  for (let query = 0; query < 1500; query++) {
    const values = weights.map(() => targets.map(() => 2 * random()));
    const noisy = targets.map((target) =>
      values.reduce(
        (sum, each, index) => sum + weights[index] * each[target],
        -Math.log(-Math.log(random())),
      ),
    );
    builder.add(targets, [], new Map([[noisy.indexOf(Math.max(...noisy)), 1]]));
    values.forEach((each, index) => features[index].push(...each));
  }
  return { panel: builder.finish(), features: features.map((each) => Float32Array.from(each)) };
}

test('the weights that made the choices are found, up to their scale', () => {
  const { panel, features } = simulate([2, -1, 0]);
  const [first, second, third] = fitRanker(panel, features).weights;
  expect(first).toBeGreaterThan(1.5);
  expect(second / first).toBeCloseTo(-0.5, 1);
  expect(third / first).toBeCloseTo(0, 1);
});

test('pooled periods count alike, however many choices each has', () => {
  const periods = [simulate([2, 1]), simulate([2, -1])];
  const panels = [periods[0].panel, headOf(periods[1].panel, 500)];
  const features = [0, 1].map((index) =>
    poolFeatures(
      panels,
      periods.map((period) => period.features[index]),
    ),
  );
  const [steady, passing] = fitRanker(poolPanels(panels), features).weights;
  expect(steady).toBeGreaterThan(1.5);
  expect(Math.abs(passing)).toBeLessThan(0.15);
});

test('an extra signal is kept only if it tells something', () => {
  const { panel, features } = simulate([2, 0, 1]);
  const selection = selectCurves(panel, features, 1, [...Array(1500).keys()]);
  let step = selection.next();
  while (!step.done) step = selection.next();
  expect([...step.value.exponents.keys()]).toEqual([0, 2]);
});

test('sampled rows stand for the whole catalogue', () => {
  const catalogue = [...Array(2000).keys()];
  const builder = new PanelBuilder(100, seededRandom(1));
  const guide = Float64Array.from(catalogue, (target) => 1 / (target + 1));
  for (let query = 0; query < 200; query++)
    expect(builder.add(catalogue, [guide], new Map([[1999, 1]]))).toContain(1999);
  const { offset } = builder.finish();
  expect(offset.length / 200).toBeLessThan(110);
  expect(offset.reduce((sum, each) => sum + Math.exp(each), 0) / 200 / 2000).toBeCloseTo(1, 1);
});

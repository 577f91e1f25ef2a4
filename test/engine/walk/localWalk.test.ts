import { expect, test } from '@jest/globals';
import { transpose } from '../../../src/engine/graph/transpose.js';
import { topTargets } from '../../../src/engine/ranking/topTargets.js';
import { conjugateGradients } from '../../../src/engine/walk/conjugateGradients.js';
import { calibrateLocalWalk } from '../../../src/engine/walk/local/calibrateLocalWalk.js';
import { localWalk } from '../../../src/engine/walk/local/localWalk.js';
import { rightHandSide } from '../../../src/engine/walk/rightHandSide.js';
import { generateLog } from '../../support/generateLog.js';
import { observe, writerOf } from './smallLogs.js';

const ITEMS = 1500;
const byUser = [{ columns: [1], weight: 1 }];
const { user, item } = generateLog({
  events: 60_000,
  users: 3000,
  items: ITEMS,
  tastes: 12,
  loyalty: 0.8,
  skew: 0.8,
  seed: 1,
});
const log = Array.from(user, (code, event) => ({ codes: [item[event], code, -1], weight: 1 }));

test('once calibrated, it finds the unseen top 10 of other users, and far better than with no persistence', () => {
  const { graph } = writerOf(log, byUser, ITEMS);
  const transposed = transpose(graph);
  const settings = calibrateLocalWalk(transposed, 0.85, 'rows')!;
  const missesWith = (each) => {
    let misses = 0;
    for (let row = 0; row < 30; row++) {
      const restart = { rows: [{ row, mass: 1 }], targets: [] };
      const seen = rightHandSide(graph, 0.85, restart);
      const top = ({ scores }) =>
        topTargets(
          scores.map((score, target) => score / Math.sqrt(graph.degree[target])),
          10,
          {
            isEligible: (target) => seen[target] === 0,
            compareKeys: (a, b) => a - b,
          },
        );
      const page = top(localWalk(graph, transposed, 0.85, restart, each));
      misses += top(conjugateGradients(graph, 0.85, restart, 1e-6)).filter(
        (target) => !page.includes(target),
      ).length;
    }
    return misses;
  };
  expect(missesWith(settings)).toBeLessThanOrEqual(30);
  expect(missesWith(settings)).toBeLessThan(missesWith({ ...settings, persistence: 0 }) / 2);
});

test('from a target, a second sampled round trip leaves a far smaller error', () => {
  const { graph } = writerOf(log, byUser, ITEMS);
  const transposed = transpose(graph);
  const restart = { rows: [], targets: [{ target: 700, mass: 1 }] };
  const truth = conjugateGradients(graph, 0.85, restart, 1e-6).scores;
  const errorWith = (trips) =>
    localWalk(graph, transposed, 0.85, restart, { effort: 3, trips, persistence: 0 }).scores.reduce(
      (sum, score, target) => sum + (score < 0 ? 0 : Math.abs(score - truth[target])),
      0,
    );
  expect(errorWith(2)).toBeLessThan(errorWith(1) / 2);
});

test('it is not offered for a graph whose results lie many steps away', () => {
  const ring = Array.from({ length: 400 }, (_, event) => ({
    codes: [((event + 1) >> 1) % 200, event >> 1, -1],
    weight: 1,
  }));
  expect(calibrateLocalWalk(transpose(writerOf(ring, byUser, 200).graph), 0.85, 'rows')).toBeNull();
});

test('nor for one on which nothing can be checked, as every target is one step away', () => {
  const full = Array.from({ length: 60 }, (_, event) => ({
    codes: [event % 6, Math.floor(event / 6), -1],
    weight: 1 + (event % 7),
  }));
  expect(calibrateLocalWalk(transpose(writerOf(full, byUser, 6).graph), 0.85, 'rows')).toBeNull();
});

test('a walk from a target that is newer than the transpose is reported as wholly stale', () => {
  const writer = writerOf(log, byUser, ITEMS);
  const transposed = transpose(writer.graph);
  writer.update([{ observations: observe([{ codes: [ITEMS, 0, -1], weight: 1 }]), sign: 1 }], ITEMS + 1);
  const stalenessFrom = (target) =>
    localWalk(
      writer.graph,
      transposed,
      0.85,
      { rows: [], targets: [{ target, mass: 1 }] },
      { effort: 1, trips: 1, persistence: 0.3 },
    ).staleness;
  expect(stalenessFrom(ITEMS)).toBeGreaterThanOrEqual(1);
  expect(stalenessFrom(0)).toBeLessThan(0.01);
});

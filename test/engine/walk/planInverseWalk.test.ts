import { expect, test } from '@jest/globals';
import { buildInverse } from '../../../src/engine/walk/inverse/buildInverse.js';
import { planInverseWalk } from '../../../src/engine/walk/inverse/planInverseWalk.js';
import { sumResponses } from '../../../src/engine/walk/inverse/sumResponses.js';
import { generateLog } from '../../support/generateLog.js';
import { observe, restartFor, writerOf } from './smallLogs.js';

const ITEMS = 200;
const shape = { events: 600, users: 60, items: ITEMS, tastes: 4, loyalty: 0.7, skew: 0.5, seed: 1 };
const { user, item } = generateLog(shape);
const eventOf = (target: number, code = 60, weight = 1) => ({ codes: [target, code, -1], weight });
/** User 60 has too few items to be a hub, and enough to be solved. */
const log = [
  ...Array.from(user, (code, event) => eventOf(item[event], code)),
  ...[0, 2, 2, 4, 6, 8, 10, 12, 14].map((target) => eventOf(target)),
];

test.each([
  { change: 'gains weight, an item and a new target', added: [2, 3, ITEMS], removed: [], sources: 3 },
  { change: 'loses weight', added: [3], removed: [2], sources: 9 },
  { change: 'loses an item', added: [], removed: [6], sources: 7 },
  { change: 'loses its last item', added: [], removed: [14], sources: 7 },
])('a solved node that $change walks as if summed afresh', ({ added, removed, sources }) => {
  const writer = writerOf(log, [{ columns: [1], weight: 1 }], ITEMS);
  const inverse = buildInverse(writer.graph, 0.85);
  writer.update(
    [
      { observations: observe(removed.map((target) => eventOf(target))), sign: -1 },
      { observations: observe(added.map((target) => eventOf(target, 60, 2.5))), sign: 1 },
    ],
    ITEMS + 1,
  );
  const [plan, afresh] = [inverse, { ...inverse, responseOf: new Int32Array(0) }].map((each) =>
    planInverseWalk(writer.graph, each, 0.85, restartFor(writer, [[], [60], []])),
  );
  const scoresOf = ({ sources, amounts, finish }) => [
    ...finish(sumResponses(inverse.responses, ITEMS, sources, amounts)).scores,
  ];
  expect(plan.sources).toHaveLength(sources);
  expect(scoresOf(plan)).toEqual(scoresOf(afresh).map((score) => expect.closeTo(score, 7)));
});

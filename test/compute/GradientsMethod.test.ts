import { expect, test } from '@jest/globals';
import { Compute } from '../../src/compute/Compute.js';
import { GradientsMethod } from '../../src/compute/walking/GradientsMethod.js';
import { topTargets } from '../../src/engine/ranking/topTargets.js';
import { conjugateGradients } from '../../src/engine/walk/conjugateGradients.js';
import { rightHandSide } from '../../src/engine/walk/rightHandSide.js';
import { writerOf } from '../engine/walk/smallLogs.js';
import { generateLog } from '../support/generateLog.js';

const shape = { events: 140_000, users: 5000, items: 2000, tastes: 10, loyalty: 0.7, skew: 0.7, seed: 3 };
const { user, item } = generateLog(shape);
const log = Array.from(user, (code, event) => ({ codes: [item[event], code, -1], weight: 1 }));
const { graph } = writerOf(log, [{ columns: [1], weight: 1 }], shape.items);

test.each([0.01, 0.03, 0.1])(
  'at damping %p, where unseen targets hold next to nothing, their order is right',
  async (damping) => {
    const restart = { rows: [{ row: 7, mass: 1 }], targets: [] };
    const seen = rightHandSide(graph, damping, restart);
    const top = ({ scores }) =>
      topTargets(scores, 10, { isEligible: (target) => seen[target] === 0, compareKeys: (a, b) => a - b });
    const walk = await new GradientsMethod(new Compute(0), damping).walk(graph, restart, 'BALANCED');
    expect(top(walk)).toEqual(top(conjugateGradients(graph, damping, restart, 0)));
  },
);

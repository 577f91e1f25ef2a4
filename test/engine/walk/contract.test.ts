import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { transpose } from '../../../src/engine/graph/transpose.js';
import { conjugateGradients } from '../../../src/engine/walk/conjugateGradients.js';
import { buildInverse } from '../../../src/engine/walk/inverse/buildInverse.js';
import { planInverseWalk } from '../../../src/engine/walk/inverse/planInverseWalk.js';
import { sumResponses } from '../../../src/engine/walk/inverse/sumResponses.js';
import { localWalk } from '../../../src/engine/walk/local/localWalk.js';
import { rightHandSide } from '../../../src/engine/walk/rightHandSide.js';
import { UNREACHED } from '../../../src/engine/walk/Walk.js';
import {
  dampings,
  denseScores,
  errorOf,
  events,
  factorSets,
  observe,
  queries,
  restartFor,
  TARGETS,
  writerOf,
} from './smallLogs.js';

const gradients = (tolerance) => (_, damping) => (graph, restart) =>
  conjugateGradients(graph, damping, restart, tolerance);

/** Each prepares on one version of a graph, and then walks on that or a later one. */
const methods = [
  { name: 'conjugate gradients', isExact: true, prepare: gradients(1e-6) },
  { name: 'conjugate gradients, stopped early', isExact: false, prepare: gradients(0.05) },
  {
    name: 'the inverse',
    isExact: true,
    prepare(earlier, damping) {
      const inverse = buildInverse(earlier, damping);
      return (graph, restart) => {
        const { sources, amounts, finish } = planInverseWalk(graph, inverse, damping, restart);
        return finish(sumResponses(inverse.responses, inverse.targetCount, sources, amounts));
      };
    },
  },
  {
    name: 'the local walk',
    isExact: false,
    prepare(earlier, damping) {
      const transposed = transpose(earlier);
      return (graph, restart) =>
        localWalk(graph, transposed, damping, restart, { effort: 1e-4, trips: 2, persistence: 0.3 });
    },
  },
];

const settings = { seed: 2011, numRuns: 300 };

function expectWithinBound({ scores, errorBound }, truth) {
  expect([...scores].map((score) => score !== UNREACHED)).toEqual(truth.map((score) => score !== null));
  expect([...scores].every((score) => score === UNREACHED || (score >= 0 && Number.isFinite(score)))).toBe(
    true,
  );
  expect(errorOf(scores, truth)).toBeLessThanOrEqual(errorBound);
}

describe.each(methods)('$name', ({ prepare, isExact }) => {
  test('reaches what a dense solve reaches, within its bound, and the same each time', () => {
    fc.assert(
      fc.property(events(0), factorSets, dampings, queries, (log, factors, damping, query) => {
        const writer = writerOf(log, factors);
        const walkOn = prepare(writer.graph, damping);
        const walk = walkOn(writer.graph, restartFor(writer, query));
        expectWithinBound(walk, denseScores(log, factors, damping, query));
        if (isExact) expect(walk.errorBound).toBeLessThanOrEqual(1e-6);
        expect(walkOn(writer.graph, restartFor(writer, query))).toEqual(walk);
      }),
      settings,
    );
  });

  test('keeps its bound and shows the new events of its seeds, as events and targets come and go', () => {
    const steps = fc.array(
      fc.tuple(
        events(1).map((some) => some.slice(0, 3)),
        fc.nat(2),
      ),
      { minLength: 1, maxLength: 3 },
    );
    fc.assert(
      fc.property(
        events(5),
        steps,
        factorSets,
        dampings,
        queries,
        (start, steps, factors, damping, query) => {
          const log = start.filter(({ codes }) => codes[0] < TARGETS - 2);
          const writer = writerOf(log, factors, TARGETS - 2);
          const walkOn = prepare(writer.graph, damping);
          for (const [added, removals] of steps) {
            const removed = log.splice(0, removals);
            log.push(...added);
            writer.update(
              [
                { observations: observe(removed), sign: -1 },
                { observations: observe(added), sign: 1 },
              ],
              TARGETS,
            );
            if (writer.isImprecise) return;
            const restart = restartFor(writer, query);
            const walk = walkOn(writer.graph, restart);
            expectWithinBound(walk, denseScores(log, factors, damping, query));
            rightHandSide(writer.graph, damping, restart).forEach((first, target) => {
              if (first > 0.06) expect(walk.scores[target]).toBeGreaterThan(0);
            });
          }
        },
      ),
      settings,
    );
  });
});

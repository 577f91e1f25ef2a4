import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compactRows } from '../../../src/engine/graph/compactRows.js';
import { conjugateGradients } from '../../../src/engine/walk/conjugateGradients.js';
import {
  denseScores,
  errorOf,
  events,
  factorSets,
  observe,
  queries,
  restartFor,
  TARGETS,
  writerOf,
} from '../walk/smallLogs.js';

const add = (log) => ({ observations: observe(log), sign: 1 as const });
const remove = (log) => ({ observations: observe(log), sign: -1 as const });

test('every published version stays as it was, through updates and a compaction that overlaps them', () => {
  const steps = fc.array(fc.tuple(events(0), fc.nat(10)), { minLength: 3, maxLength: 5 });
  fc.assert(
    fc.property(steps, factorSets, queries, (steps, factors, query) => {
      const log = [];
      const writer = writerOf(log, factors);
      const versions = [];
      for (const [added, removals] of steps) {
        const light = added.map((event) => ({ ...event, weight: Math.min(4, Math.max(0.1, event.weight)) }));
        writer.update([remove(log.splice(0, removals)), add(light)], TARGETS);
        log.push(...light);
        if (versions.length === 2) writer.adopt(compactRows(versions[0].graph), versions[0].graph);
        versions.push({ graph: writer.graph, restart: restartFor(writer, query), log: [...log] });
      }
      expect(writer.isImprecise).toBe(false);
      for (const { graph, restart, log } of versions) {
        const afresh = writerOf(log, factors).graph;
        expect([graph.nodeCount, graph.edgeCount, [...graph.component]]).toEqual([
          afresh.nodeCount,
          afresh.edgeCount,
          [...afresh.component],
        ]);
        const { scores } = conjugateGradients(graph, 0.85, restart, 0);
        expect(errorOf(scores, denseScores(log, factors, 0.85, query))).toBeLessThan(1e-9);
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('removing a weight that drowned its neighbour asks for a fresh build', () => {
  const [small, huge] = [1e-3, 1e12].map((weight) => ({ codes: [0, 0, 0], weight }));
  const writer = writerOf([small, huge], [{ columns: [1], weight: 1 }]);
  writer.update([remove([huge])], TARGETS);
  expect(writer.isImprecise).toBe(true);
});

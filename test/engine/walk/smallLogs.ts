import fc from 'fast-check';
import { buildGraph } from '../../../src/engine/graph/buildGraph.js';
import { GraphWriter } from '../../../src/engine/graph/GraphWriter.js';
import { matchNodes, restartOf } from '../../../src/engine/walk/matchNodes.js';
import { Oracle } from '../../support/oracle/Oracle.js';
import { World } from '../../support/oracle/World.js';

/** An event is its weight and its codes: the target's, then two other domains', which may be empty (−1). */
export type SmallEvent = { codes: number[]; weight: number };

export const TARGETS = 12;
const code = (count) => fc.integer({ min: -1, max: count - 1 });
const weight = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 4 }) },
  fc.constantFrom(1e-9, 0.1, 1e6, 1e12),
);

export const events = (minLength: number) =>
  fc.array(fc.record({ codes: fc.tuple(code(TARGETS), code(8), code(3)), weight }), {
    minLength,
    maxLength: 40,
    size: 'max',
  });

export const factorSets = fc
  .tuple(
    fc.subarray([[1], [2], [1, 2]], { minLength: 1 }),
    fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 3 }),
  )
  .map(([sets, weights]) => {
    const total = weights.slice(0, sets.length).reduce((sum, each) => sum + each);
    return sets.map((columns, index) => ({ columns, weight: weights[index] / total }));
  });

export const dampings = fc.constantFrom(0.05, 0.3, 0.5, 0.85, 0.99);

/** The codes that a query names in each column. */
export const queries = fc.tuple(
  fc.uniqueArray(fc.nat(TARGETS - 1), { maxLength: 1 }),
  fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 3 }),
  fc.uniqueArray(fc.nat(2), { maxLength: 1 }),
);

export function observe(log: SmallEvent[]) {
  const zeros = new Int32Array(log.length);
  const weights = Float64Array.from(log, (event) => event.weight);
  return {
    events: {
      count: log.length,
      codes: [],
      times: weights,
      weights,
      typeIds: zeros,
      ratings: null,
      removedBy: zeros,
      removals: 0,
    },
    columns: [0, 1, 2].map((column) => ({ codes: Int32Array.from(log, (event) => event.codes[column]) })),
    typeWeights: new Map(),
    decay: null,
    sharesWeight: true,
  };
}

export const writerOf = (log: SmallEvent[], factors, targets = TARGETS) =>
  new GraphWriter(buildGraph([observe(log)], factors, targets));

export function restartFor(writer: GraphWriter, query: number[][]) {
  const terms = query.map((codes) => codes.map((each) => ({ code: each, weight: 1 })));
  return restartOf(matchNodes(writer, terms, [1, 1, 1], 1000)!);
}

/** The targets' scores by the oracle. Null for a target that the walk cannot reach. */
export function denseScores(
  log: SmallEvent[],
  factors,
  damping: number,
  query: number[][],
): (number | null)[] {
  const names = ['item', 'user', 'place'];
  const world = new World();
  world.events = log.map(({ codes, weight }) => ({
    keys: Object.fromEntries(codes.flatMap((code, column) => (code < 0 ? [] : [[names[column], `${code}`]]))),
    weight,
  }));
  const oracle = new Oracle(world, {
    target: 'item',
    factors: factors.map(({ columns, weight }) => ({
      domains: columns.map((column) => names[column]),
      weight,
    })),
    damping,
  });
  const seeds = query.flatMap((codes, column) =>
    codes.map((code) => ({ domain: names[column], key: `${code}` })),
  );
  const scores = oracle.scoresFrom(oracle.restartOf({ query: seeds }));
  return Array.from({ length: TARGETS }, (_, target) => scores.get(`${target}`) ?? null);
}

export function errorOf(scores: Float64Array, truth: (number | null)[]): number {
  return truth.reduce(
    (sum: number, score, target) => sum + (score === null ? 0 : Math.abs(scores[target] - score)),
    0,
  );
}

import fc from 'fast-check';
import { buildGraph } from '../../../src/engine/graph/buildGraph.js';
import { GraphWriter } from '../../../src/engine/graph/GraphWriter.js';
import { matchNodes, restartOf } from '../../../src/engine/walk/matchNodes.js';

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

/**
 * The targets' scores straight from the paper: its directed matrix over all nodes, and r = c Pᵀ r + (1 − c) q by
 * Gaussian elimination. Null for a target that the walk cannot reach.
 */
export function denseScores(
  log: SmallEvent[],
  factors,
  damping: number,
  query: number[][],
): (number | null)[] {
  const nodes = new Map<string, { index: number; isSeed: boolean }>();
  const nodeOf = (columns: number[], codes: number[]) => {
    const name = columns.map((column) => `${column}=${codes[column]}`).join();
    const isSeed = columns.every((column) => query[column].includes(codes[column]));
    if (!nodes.has(name)) nodes.set(name, { index: nodes.size, isSeed });
    return nodes.get(name)!.index;
  };
  const links = log.flatMap(({ codes, weight }) =>
    factors
      .filter(({ columns }) => [0, ...columns].every((column) => codes[column] >= 0))
      .flatMap((factor) => {
        const [target, node] = [nodeOf([0], codes), nodeOf(factor.columns, codes)];
        return [
          [node, target, weight],
          [target, node, weight * factor.weight],
        ];
      }),
  );
  const all = [...nodes.values()];
  const seeds = all.filter((node) => node.isSeed).map((node) => node.index);
  const out = all.map(({ index }) =>
    links.reduce((sum, [from, , weight]) => sum + (from === index ? weight : 0), 0),
  );
  const system = all.map(({ index, isSeed }) => [
    ...all.map((other) => Number(other.index === index)),
    isSeed ? (1 - damping) / seeds.length : 0,
  ]);
  for (const [from, to, weight] of links) system[to][from] -= (damping * weight) / out[from];
  system.forEach((pivot, column) => {
    for (const row of system) {
      const factor = row === pivot ? 0 : row[column] / pivot[column];
      for (let entry = column; entry < row.length; entry++) row[entry] -= factor * pivot[entry];
    }
  });

  const reached = new Set(seeds);
  for (const node of reached) for (const [from, to] of links) if (from === node) reached.add(to);
  return Array.from({ length: TARGETS }, (_, target) => {
    const index = nodes.get(`0=${target}`)?.index;
    return index !== undefined && reached.has(index) ? system[index].at(-1)! / system[index][index] : null;
  });
}

export function errorOf(scores: Float64Array, truth: (number | null)[]): number {
  return truth.reduce(
    (sum: number, score, target) => sum + (score === null ? 0 : Math.abs(scores[target] - score)),
    0,
  );
}

import { isLive } from '../../graph/Graph.js';
import type { Transposed } from '../../graph/transpose.js';
import { seededRandom } from '../../random/seededRandom.js';
import { blend } from '../../ranking/blend.js';
import { topTargets } from '../../ranking/topTargets.js';
import { conjugateGradients } from '../conjugateGradients.js';
import { rightHandSide } from '../rightHandSide.js';
import type { Restart } from '../Walk.js';
import { type LocalSettings, localWalk } from './localWalk.js';

const SAMPLES = 8;
/** From the cheapest up. */
const CHOICES = [
  { effort: 1, trips: 1 },
  { effort: 1, trips: 2 },
  { effort: 3, trips: 1 },
  { effort: 3, trips: 2 },
  { effort: 9, trips: 1 },
  { effort: 9, trips: 2 },
  { effort: 27, trips: 1 },
];
/** The share of the samples' best that a choice must find, in the paper's order and under a strong discount. */
const DEMANDS = [
  { discount: 0, recall: 0.95 },
  { discount: 0.5, recall: 0.93 },
];
/** More than a page, so that a few samples tell enough. */
const CHECKED = 30;
/** The persistence is fitted on this many of each sample's best targets. */
const FITTED = 100;

export type SeedKind = 'rows' | 'targets';

interface Sample {
  restart: Restart;
  truth: Float64Array;
  /** For each demand, the best targets by these scores. */
  bestBy(scores: Float64Array, count: number): number[][];
  best: number[][];
}

/** A sample's estimates at no persistence and at full. They are linear in it, so these give every value between. */
type Ends = Float64Array[];

/**
 * Fits the local walk to a graph, against a few exact walks from seeded nodes of one kind. Returns the cheapest settings
 * that find nearly all of their best targets, or null if none do, and the graph needs the exact solver.
 */
export function calibrateLocalWalk(
  transposed: Transposed,
  damping: number,
  kind: SeedKind,
): LocalSettings | null {
  const { graph } = transposed;
  const samples = drawSamples(transposed, damping, kind);
  for (const choice of CHOICES) {
    const ends = samples.map(({ restart }) =>
      [0, 1].map(
        (persistence) => localWalk(graph, transposed, damping, restart, { ...choice, persistence }).scores,
      ),
    );
    const persistence = fitPersistence(samples, ends);
    if (meetsDemands(samples, ends, persistence)) return { ...choice, persistence };
  }
  return null;
}

/** By least squares of the relative errors. */
function fitPersistence(samples: Sample[], ends: Ends[]): number {
  let [along, length] = [0, 0];
  samples.forEach(({ truth, best }, index) => {
    const [low, high] = ends[index];
    for (const target of best.flat()) {
      const scale = 1 / (truth[target] * high[target] || Infinity);
      along += scale * (truth[target] - low[target]) * (high[target] - low[target]);
      length += scale * (high[target] - low[target]) ** 2;
    }
  });
  return length > 0 ? Math.min(1, Math.max(0, along / length)) : 0;
}

function meetsDemands(samples: Sample[], ends: Ends[], persistence: number): boolean {
  const pages = samples.map((sample, index) => {
    const [low, high] = ends[index];
    const scores = low.map((score, target) => score + persistence * (high[target] - score));
    return sample.bestBy(scores, CHECKED);
  });
  return DEMANDS.every(({ recall }, demand) => {
    const isFound = samples.flatMap(({ best }, index) =>
      best[demand].slice(0, CHECKED).map((target) => pages[index][demand].includes(target)),
    );
    return isFound.length > 0 && isFound.filter(Boolean).length >= recall * isFound.length;
  });
}

function drawSamples(transposed: Transposed, damping: number, kind: SeedKind): Sample[] {
  const { graph } = transposed;
  const random = seededRandom(1);
  const discounts = DEMANDS.map(({ discount }) => graph.degree.map((degree) => (degree || 1) ** -discount));
  return Array.from({ length: SAMPLES }, (_, index) => {
    const restart = drawRestart(transposed, kind, index % 2 === 0, random);
    // Only what lies past the first step is ranked, since that is exact and would flatter the estimate.
    const first = rightHandSide(graph, damping, restart);
    const ordering = {
      isEligible: (target: number) => first[target] === 0,
      compareKeys: (a: number, b: number) => a - b,
    };
    const bestBy = (scores: Float64Array, count: number): number[][] =>
      discounts.map((discount) =>
        topTargets(blend([{ scores, strength: 1 }], discount, scores.length), count, ordering),
      );
    const truth = conjugateGradients(graph, damping, restart, 1e-4).scores;
    return { restart, truth, bestBy, best: bestBy(truth, FITTED) };
  });
}

/** Callers ask about busy nodes and quiet ones, so a seed is drawn either by its number of edges or evenly. */
function drawRestart(
  { graph, start, row: rowAt }: Transposed,
  kind: SeedKind,
  isByEdges: boolean,
  random: () => number,
): Restart {
  const { rows } = graph;
  const between = (least: number, limit: number): number => least + Math.floor(random() * (limit - least));
  let row = rowAt[between(0, rowAt.length)];
  let target = rows.edgeTarget[between(rows.start[row], rows.start[row + 1])];
  if (!isByEdges) {
    do row = between(0, rows.count);
    while (!isLive(graph, row));
    do target = between(0, graph.targetCount);
    while (start[target] === start[target + 1]);
  }
  return kind === 'rows'
    ? { rows: [{ row, mass: 1 }], targets: [] }
    : { rows: [], targets: [{ target, mass: 1 }] };
}

import { type Graph, isLive } from '../../graph/Graph.js';
import type { Transposed } from '../../graph/transpose.js';
import { seededRandom } from '../../random/seededRandom.js';
import { topTargets } from '../../ranking/topTargets.js';
import { conjugateGradients } from '../conjugateGradients.js';
import { rightHandSide } from '../rightHandSide.js';
import type { Restart } from '../Walk.js';
import { type LocalSettings, localWalk } from './localWalk.js';

const SAMPLES = 6;
const EFFORTS = [1, 3, 9];
/** The share of the samples' top 10 that an effort must find. */
const RECALL = 0.88;
/** The persistence is fitted on this many of each sample's best targets. */
const FITTED = 100;
/** Samples are ranked between the paper's order and a strong popularity discount. */
const DISCOUNT = 0.35;

export type SeedKind = 'rows' | 'targets';

interface Sample {
  restart: Restart;
  truth: Float64Array;
  top(scores: Float64Array, count: number): number[];
}

/**
 * Fits the local walk to a graph, against a few exact walks from seeded nodes of one kind. Returns the least effort
 * that finds nearly all of their top 10, or null if none does, and the graph needs the exact solver.
 */
export function calibrateLocalWalk(
  transposed: Transposed,
  damping: number,
  kind: SeedKind,
): LocalSettings | null {
  const { graph } = transposed;
  const random = seededRandom(1);
  const samples = Array.from({ length: SAMPLES }, () =>
    sampleOf(graph, damping, drawRestart(graph, kind, random)),
  );

  for (const effort of EFFORTS) {
    // The scores are linear in the persistence, so its two ends give every value between.
    const ends = samples.map(({ restart }) =>
      [0, 1].map(
        (persistence) => localWalk(graph, transposed, damping, restart, { effort, persistence }).scores,
      ),
    );
    let [along, length] = [0, 0];
    samples.forEach((sample, index) => {
      const [low, high] = ends[index];
      for (const target of sample.top(sample.truth, FITTED)) {
        const scale = 1 / (sample.truth[target] * high[target] || Infinity);
        along += scale * (sample.truth[target] - low[target]) * (high[target] - low[target]);
        length += scale * (high[target] - low[target]) ** 2;
      }
    });
    const persistence = length > 0 ? Math.min(1, Math.max(0, along / length)) : 0;

    let [found, wanted] = [0, 0];
    samples.forEach((sample, index) => {
      const [low, high] = ends[index];
      const page = sample.top(
        low.map((score, target) => score + persistence * (high[target] - score)),
        10,
      );
      const truth = sample.top(sample.truth, 10);
      found += truth.filter((target) => page.includes(target)).length;
      wanted += truth.length;
    });
    if (found >= RECALL * wanted) return { effort, persistence };
  }
  return null;
}

function drawRestart(graph: Graph, kind: SeedKind, random: () => number): Restart {
  const { rows } = graph;
  let row: number;
  do row = Math.floor(random() * rows.count);
  while (!isLive(graph, row));
  if (kind === 'rows') return { rows: [{ row, mass: 1 }], targets: [] };
  const edge = rows.start[row] + Math.floor(random() * (rows.start[row + 1] - rows.start[row]));
  return { rows: [], targets: [{ target: rows.edgeTarget[edge], mass: 1 }] };
}

/** Ranks only what lies past the first step, which is exact and would flatter the estimate. */
function sampleOf(graph: Graph, damping: number, restart: Restart): Sample {
  const first = rightHandSide(graph, damping, restart);
  const ordering = {
    isEligible: (target: number) => first[target] === 0,
    compareKeys: (a: number, b: number) => a - b,
  };
  const discounts = graph.degree.map((degree) => (degree > 0 ? degree ** -DISCOUNT : 1));
  return {
    restart,
    truth: conjugateGradients(graph, damping, restart, 1e-4).scores,
    top: (scores, count) =>
      topTargets(
        scores.map((score, target) => score * discounts[target]),
        count,
        ordering,
      ),
  };
}

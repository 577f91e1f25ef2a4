import { type Graph, isLive } from '../graph/Graph.js';
import type { Transposed } from '../graph/transpose.js';
import { topTargets } from '../ranking/topTargets.js';
import { type Restart, UNREACHED } from '../walk/Walk.js';

/** Each round of the search follows at most this many targets, and stops once it has crossed this many edges. */
const BEAM_TARGETS = 48;
const BEAM_EDGES = 15_000;
/** So a path has at most 2 × ROUNDS + 1 steps. */
const ROUNDS = 3;

export type Stop = { row: number } | { target: number };

export interface Path {
  /** From a restart node to the result. */
  stops: Stop[];
  /** The part of the result's walk score that took exactly this path. */
  score: number;
}

/**
 * The strongest paths from the restart to each result, by a beam search that keeps the best way into each node.
 * `transposed` may be of an earlier version with the same layout.
 */
export function strongestPaths(
  graph: Graph,
  transposed: Transposed,
  damping: number,
  restart: Restart,
  results: readonly number[],
  count: number,
): Path[][] {
  const search = new Search(graph, transposed, damping, restart);
  let paths: Path[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    search.advance();
    paths = search.pathsTo(results, count);
    if (paths.every((found) => found.length > 0)) break;
  }
  return paths;
}

class Search {
  // The mass that arrives by the best path, and the stop before plus 1, which is 0 at the restart.
  private readonly rowMass: Float64Array;
  private readonly rowFrom: Int32Array;
  private readonly targetMass: Float64Array;
  private readonly targetFrom: Int32Array;
  private readonly followed: Uint8Array;
  private readonly settled: Uint8Array;
  private frontier: number[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly transposed: Transposed,
    private readonly damping: number,
    restart: Restart,
  ) {
    const { rows, targetCount } = graph;
    [this.rowMass, this.rowFrom] = [new Float64Array(rows.count), new Int32Array(rows.count)];
    [this.targetMass, this.targetFrom] = [new Float64Array(targetCount), new Int32Array(targetCount)];
    [this.settled, this.followed] = [new Uint8Array(rows.count), new Uint8Array(targetCount)];
    for (const { target, mass } of restart.targets) this.targetMass[target] += (1 - damping) * mass;
    for (const { row, mass } of restart.rows) {
      this.rowMass[row] += (1 - damping) * mass;
      this.frontier.push(row);
    }
  }

  /** Steps from the newest rows to targets, and from the most promising targets to further rows. */
  advance(): void {
    const { rowMass, targetMass, followed, settled, damping } = this;
    const { rows, degree } = this.graph;
    for (const row of this.frontier) {
      settled[row] = 1;
      const scale = (damping * rowMass[row]) / rows.total[row];
      for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) {
        const target = rows.edgeTarget[edge];
        const mass = scale * rows.edgeWeight[edge];
        if (followed[target] === 1 || mass <= targetMass[target]) continue;
        targetMass[target] = mass;
        this.targetFrom[target] = row + 1;
      }
    }
    const beam = this.nextBeam();
    this.frontier = [];
    this.forEachEdge(beam, (place, row, weight) => {
      const target = beam[place];
      const mass = (damping * targetMass[target] * weight) / degree[target];
      if (settled[row] === 1 || mass <= rowMass[row]) return;
      if (rowMass[row] === 0) this.frontier.push(row);
      rowMass[row] = mass;
      this.rowFrom[row] = target + 1;
    });
  }

  pathsTo(results: readonly number[], count: number): Path[][] {
    const { total, factorWeight } = this.graph.rows;
    const best = results.map((): Path[] => []);
    this.forEachEdge(results, (place, row, weight) => {
      if (this.rowMass[row] === 0) return;
      const score = (this.damping * this.rowMass[row] * weight) / (factorWeight[row] * total[row]);
      const paths = best[place];
      if (paths.length === count && score <= paths[count - 1].score) return;
      const stops = this.stopsTo(row);
      if (stops.some((stop) => 'target' in stop && stop.target === results[place])) return;
      paths.push({ stops: [...stops, { target: results[place] }], score });
      paths.sort((a, b) => b.score - a.score).splice(count);
    });
    return best;
  }

  /** The targets that pass the most mass along each of their edges. */
  private nextBeam(): number[] {
    const { targetMass, followed } = this;
    const { degree } = this.graph;
    const promise = new Float64Array(degree.length);
    for (let target = 0; target < promise.length; target++) {
      const isOpen = targetMass[target] > 0 && followed[target] === 0 && degree[target] > 0;
      promise[target] = isOpen ? targetMass[target] / degree[target] : UNREACHED;
    }
    const { start } = this.transposed;
    const beam: number[] = [];
    let edges = 0;
    for (const target of topTargets(promise, BEAM_TARGETS, {
      isEligible: () => true,
      compareKeys: (a, b) => a - b,
    })) {
      if (edges > BEAM_EDGES) break;
      if (target + 1 < start.length) edges += start[target + 1] - start[target];
      followed[target] = 1;
      beam.push(target);
    }
    return beam;
  }

  private stopsTo(row: number): Stop[] {
    const target = this.rowFrom[row] - 1;
    if (target < 0) return [{ row }];
    const before = this.targetFrom[target] - 1;
    return [...(before < 0 ? [] : this.stopsTo(before)), { target }, { row }];
  }

  /** Visits the live edges of some targets with their weights w·C, including rows newer than the transpose. */
  private forEachEdge(
    targets: readonly number[],
    visit: (place: number, row: number, weight: number) => void,
  ): void {
    const { graph } = this;
    const { start, row: rowOf, probability, graph: earlier } = this.transposed;
    const placeOf = new Int32Array(graph.targetCount);
    targets.forEach((target, place) => {
      placeOf[target] = place + 1;
      if (target >= earlier.targetCount) return;
      for (let entry = start[target]; entry < start[target + 1]; entry++) {
        if (isLive(graph, rowOf[entry]))
          visit(place, rowOf[entry], probability[entry] * earlier.degree[target]);
      }
    });
    const { rows } = graph;
    for (let row = earlier.rows.count; row < rows.count; row++) {
      if (!isLive(graph, row)) continue;
      for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) {
        const place = placeOf[rows.edgeTarget[edge]] - 1;
        if (place >= 0) visit(place, row, rows.factorWeight[row] * rows.edgeWeight[edge]);
      }
    }
  }
}

import type { Path, Stop } from '../../../engine/explanation/strongestPaths.js';
import { limits } from '../../../platform/limits.js';
import { checkRange } from '../../checks/checkRange.js';
import { entityAt } from '../../live/entityAt.js';
import type { ExplainedPath } from '../Ranking.js';
import type { Part, Scoring } from '../scoring/Scoring.js';

/** Finds the strongest paths to the results of one page, with one search per walk for all of them. */
export class PathFinder {
  private readonly searches = new Map<Part, { count: number; paths: Promise<Path[][]> }>();

  constructor(
    private readonly scoring: Scoring,
    private readonly page: readonly number[],
  ) {}

  async to(place: number, score: number, count: number): Promise<ExplainedPath[]> {
    checkRange(count, { min: 1, max: limits.pathsPerResult, whole: true }, ['first']);
    if (!this.scoring.scorer.followsEdges) return [];
    const target = this.page[place];
    const found = this.scoring.sharesOf(target).map(async ([part, share]) => {
      const paths = (await this.search(part, count))[place];
      // A path is a part of the walk's score, even where the solver's error hides that.
      const walkScore = Math.max(
        (part.mixing?.walk ?? part.scores)[target],
        paths.reduce((sum, path) => sum + path.score, 0),
      );
      return paths.map((path) => ({
        stops: path.stops,
        bias: part.bias?.name ?? null,
        score: (score * share * path.score) / walkScore,
      }));
    });
    return (await Promise.all(found))
      .flat()
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ stops, bias, score }) => ({ nodes: stops.map((stop) => this.nodeAt(stop)), bias, score }));
  }

  private search(part: Part, count: number): Promise<Path[][]> {
    let search = this.searches.get(part);
    if (!search || search.count < count) {
      const { walker, graph, model } = this.scoring.scorer;
      search = {
        count,
        paths: walker.paths(graph, model.spec.settings.damping, part.restart, this.page, count),
      };
      this.searches.set(part, search);
    }
    return search.paths;
  }

  private nodeAt(stop: Stop): ExplainedPath['nodes'][number] {
    const { model, graph, writer } = this.scoring.scorer;
    const { replica, recipe } = model;
    if ('target' in stop) return { entities: [entityAt(replica, recipe.target, stop.target)] };
    const node = graph.rows.node[stop.row];
    const { columns } = recipe.factors[writer.nodes.factorOf(node)];
    return {
      entities: writer.nodes
        .codesOf(node)
        .map((code, level) => entityAt(replica, recipe.domains[columns[level]], code)),
    };
  }
}

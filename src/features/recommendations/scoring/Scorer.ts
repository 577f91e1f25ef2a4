import type { Precision, Walker } from '../../../compute/Walker.js';
import { positiveShares } from '../../../engine/baselines/positiveShares.js';
import type { Graph } from '../../../engine/graph/Graph.js';
import type { GraphWriter } from '../../../engine/graph/GraphWriter.js';
import { type Match, matchNodes } from '../../../engine/walk/matchNodes.js';
import type { Restart } from '../../../engine/walk/Walk.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { Ground, Method, Predict, Scores } from '../methods/Method.js';
import { methods } from '../methods/methods.js';
import type { Model } from '../Model.js';
import type { Query, QueryTerm } from '../query/Query.js';
import { withoutSmallGroups } from '../query/withoutSmallGroups.js';

export type QueryMatch = Match<QueryTerm>;

/** A model on one version of its graph. Everything in one answer is scored by the same one. */
export class Scorer implements Ground {
  readonly graph: Graph;
  readonly method: Method;
  /** The adjustments times the boosts. */
  readonly multipliers: Float64Array | null;

  private opened?: Predict | Promise<Predict>;

  private constructor(
    readonly model: Model,
    readonly writer: GraphWriter,
    readonly walker: Walker,
    readonly adjustments: Float64Array | null,
    readonly precision: Precision,
  ) {
    this.graph = writer.graph;
    this.multipliers = model.multipliersWith(adjustments);
    this.method = methods[model.spec.settings.method];
  }

  /**
   * Calls `plan` as soon as the graph is up to date. Matching reads the writer's latest version, so it must be done
   * within `plan`, before any await.
   */
  static async open<Plan>(
    model: Model,
    precision: Precision,
    plan: (scorer: Scorer) => Plan,
  ): Promise<Awaited<Plan>> {
    const trend = await model.trend();
    const { writer, walker } = await model.graph.latest();
    return await plan(
      new Scorer(model, writer, walker, model.adjustmentsFor(writer.graph, trend), precision),
    );
  }

  match(query: Query): QueryMatch[] {
    const { recipe, spec } = this.model;
    const terms = recipe.domains.map((domain) => query.termsOf(domain));
    const restartWeights = spec.factors.map((factor) => factor.restartWeight);
    const matches = matchNodes(this.writer, terms, restartWeights, limits.restartNodes);
    if (matches) return withoutSmallGroups(this.model.replica, this.model.graph, query, matches);
    throw new MeanderError(
      'LIMIT_EXCEEDED',
      `These entities combine into more than ${limits.restartNodes} nodes.`,
    );
  }

  /** A walk's scores as they are, and any other method's as shares of its positive predictions. */
  async score(restart: Restart): Promise<Scores> {
    const predicted = await this.predict(restart);
    return this.method.walks ? predicted : { scores: positiveShares(predicted.scores), errorBound: null };
  }

  /** See {@link Predict}. */
  async predict(restart: Restart): Promise<Scores> {
    return (await (this.opened ??= this.method.open(this)))(restart);
  }

  /** Whether scores come from the paths of the graph itself. */
  get followsEdges(): boolean {
    return this.method === methods.WALK;
  }
}

import type { Graph } from '../../engine/graph/Graph.js';
import { DAY } from '../../engine/log/DayCounts.js';
import { NONE } from '../../engine/log/EventTable.js';
import { eventsIn } from '../../engine/window/eventsIn.js';
import { scoreMultipliers, type Trend } from '../../engine/ranking/scoreMultipliers.js';
import { Memo } from '../../platform/Memo.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Domain } from '../datasets/Domain.js';
import type { Dictionary } from '../live/Dictionary.js';
import { exists } from '../live/exists.js';
import { GraphRecipe } from '../live/GraphRecipe.js';
import type { LiveGraph } from '../live/LiveGraph.js';
import type { Replica } from '../live/Replica.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { QuerySetting } from './query/Query.js';
import { boostMultipliers } from './rules/boostMultipliers.js';
import { servedPresent } from './servedPresent.js';

/** A recommender, saved or not, bound to a replica. It keeps what every query of that recommender needs. */
export class Model {
  /** Without decay or a window, which move with the log's present. */
  readonly recipe: GraphRecipe;
  readonly target: Domain;
  readonly targets: Dictionary;

  private readonly dataset: Dataset;
  private readonly totalRecipe = new Memo<GraphRecipe>();
  private readonly datedRecipe = new Memo<GraphRecipe>();
  private readonly recentRecipe = new Memo<GraphRecipe>();
  private readonly countedEvents = new Memo<number>();
  private readonly boosts = new Memo<Float64Array>();
  private readonly adjustments = new Memo<Float64Array>();
  private readonly multipliers = new Memo<Float64Array>();

  constructor(
    readonly replica: Replica,
    readonly spec: RecommenderSpec,
    /** Null for a draft. */
    readonly saved: { name: string; version: number } | null = null,
  ) {
    this.dataset = replica.configuration.dataset;
    this.recipe = new GraphRecipe(this.dataset, spec.target, spec.factors, null, spec.settings.saturation);
    this.target = this.recipe.target;
    this.targets = replica.catalogue.dictionaryOf(this.target);
  }

  get graph(): LiveGraph {
    const { target, factors, settings } = this.spec;
    const decay = this.decayOver(settings.eventHalfLifeDays);
    const { since } = this;
    if (!decay && since === null) return this.replica.graphFor(this.recipe);
    const recipe = this.datedRecipe.get(
      [decay?.present, since],
      () => new GraphRecipe(this.dataset, target, factors, decay, settings.saturation, since),
    );
    return this.replica.graphFor(recipe);
  }

  get querySetting(): QuerySetting {
    const { configuration, catalogue } = this.replica;
    return { dataset: configuration.dataset, catalogue, target: this.target };
  }

  /** The graph with one factor, whose rows are the targets' weights in each combination of these domains. */
  popularityBy(domains: readonly string[]): LiveGraph {
    const make = (): GraphRecipe => this.popularityRecipe(domains, null);
    return this.replica.graphFor(domains.length === 0 ? this.totalRecipe.get([this.since], make) : make());
  }

  /** Like `popularityBy([])`, with the trend's decay. Null for a log without times. */
  recentPopularity(): LiveGraph | null {
    const decay = this.decayOver(this.spec.settings.trendHalfLifeDays);
    if (!decay) return null;
    const recipe = this.recentRecipe.get([decay.present], () => this.popularityRecipe([], decay));
    return this.replica.graphFor(recipe);
  }

  /** Passes over keys that are not targets. */
  codesOf(keys: readonly string[]): number[] {
    return keys.map((key) => this.replica.catalogue.codeOf(this.target, key)).filter((code) => code !== NONE);
  }

  exists(target: number): boolean {
    const { replica, target: domain } = this;
    return domain.kind === 'logged'
      ? exists(replica, domain, target)
      : replica.catalogue.hasComputed(domain, this.targets.keys[target]);
  }

  /** Null when the recommender has no trend, or the log no times. */
  async trend(): Promise<Trend | null> {
    const exponent = this.spec.settings.trend;
    const decayed = exponent === 0 ? null : this.recentPopularity();
    if (!decayed) return null;
    const [total, recent] = await Promise.all([this.popularityBy([]).latest(), decayed.latest()]);
    const eventCount =
      this.since === null
        ? this.replica.events.size
        : this.countedEvents.get([total.writer.graph.degree], () => eventsIn(total.writer.graph));
    return { exponent, total: total.writer.graph.degree, recent: recent.writer.graph.degree, eventCount };
  }

  /** Per target, the product of the boosts, or null if there are none. */
  boostsNow(): Float64Array | null {
    if (this.spec.rules.boosts.length === 0) return null;
    return this.boosts.get([this.replica.catalogue.revision, this.targets.size], () =>
      boostMultipliers(this),
    );
  }

  /** Per target, the popularity discount times the trend, or null if there is neither. */
  adjustmentsFor(graph: Graph, trend: Trend | null): Float64Array | null {
    const { popularityDiscount } = this.spec.settings;
    if (popularityDiscount === 0 && !trend) return null;
    return this.adjustments.get([graph.degree, trend?.total, trend?.recent, trend?.eventCount], () =>
      scoreMultipliers(graph, popularityDiscount, trend),
    );
  }

  /** Per target, all that its walk score is multiplied by, or null if nothing is. */
  multipliersWith(adjustments: Float64Array | null): Float64Array | null {
    const boosts = this.boostsNow();
    if (!adjustments || !boosts) return adjustments ?? boosts;
    return this.multipliers.get([adjustments, boosts], () =>
      adjustments.map((adjustment, target) => adjustment * boosts[target]),
    );
  }

  /** Where the window starts. Null without one, or for a log without times. */
  private get since(): number | null {
    const { windowDays } = this.spec.settings;
    const present = windowDays === 0 ? null : servedPresent(this.replica);
    return present === null ? null : present - windowDays * DAY;
  }

  private popularityRecipe(domains: readonly string[], decay: GraphRecipe['decay']): GraphRecipe {
    const { dataset } = this.replica.configuration;
    return new GraphRecipe(dataset, this.spec.target, [{ domains, weight: 1 }], decay, 0, this.since);
  }

  private decayOver(halfLifeDays: number): GraphRecipe['decay'] {
    const present = halfLifeDays === 0 ? null : servedPresent(this.replica);
    return present === null ? null : { present, halfLife: halfLifeDays * DAY };
  }
}

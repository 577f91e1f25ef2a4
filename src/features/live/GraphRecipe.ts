import type { FactorShape, Observations } from '../../engine/graph/Observations.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Domain } from '../datasets/Domain.js';
import { requireDomain } from '../datasets/requireDomain.js';

/** Everything that decides a graph, apart from the events and entities. Equal recipes share one graph. */
export class GraphRecipe {
  /** The target first, then each domain of the factors once. */
  readonly domains: Domain[];
  readonly factors: FactorShape[];
  readonly typeWeights: ReadonlyMap<number, number>;
  readonly timeZone: string;
  readonly signature: string;

  constructor(
    private readonly dataset: Dataset,
    target: string,
    private readonly givenFactors: readonly { domains: readonly string[]; weight: number }[],
    readonly decay: Observations['decay'] = null,
    /** From 0 to 1. See `Rows`. */
    readonly saturation = 0,
    /** Only events from this time on count. */
    readonly since: number | null = null,
  ) {
    const names = [...new Set([target, ...givenFactors.flatMap((factor) => factor.domains)])];
    const totalWeight = givenFactors.reduce((sum, factor) => sum + factor.weight, 0);
    const typeWeights = dataset.eventTypes
      .map(({ id, weight, effect }): [number, number] => [id, effect === 'COUNT' ? weight : 0])
      .filter(([, weight]) => weight !== 1);

    this.domains = names.map((name) => requireDomain(dataset, name));
    this.factors = givenFactors.map(({ domains, weight }) => ({
      columns: domains.map((name) => names.indexOf(name)),
      weight: weight / totalWeight,
    }));
    this.typeWeights = new Map(typeWeights);
    this.timeZone = dataset.timeZone;
    this.signature = JSON.stringify([
      this.domains,
      this.factors,
      typeWeights,
      decay,
      saturation,
      since,
      this.timeZone,
    ]);
  }

  /** Such a recipe is of no use once the log's present has moved. */
  get dependsOnPresent(): boolean {
    return this.decay !== null || this.since !== null;
  }

  /** The same recipe for a present that is this much later. */
  movedBy(milliseconds: number): GraphRecipe {
    const decay = this.decay && { ...this.decay, present: this.decay.present + milliseconds };
    const since = this.since === null ? null : this.since + milliseconds;
    return new GraphRecipe(this.dataset, this.target.name, this.givenFactors, decay, this.saturation, since);
  }

  get target(): Domain {
    return this.domains[0];
  }
}

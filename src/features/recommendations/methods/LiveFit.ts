import { LRUCache } from 'lru-cache';
import type { Precision } from '../../../compute/Walker.js';
import type { Fit, FitSpec } from '../../../engine/baselines/Fit.js';
import { fitCost } from '../../../engine/baselines/fitCost.js';
import type { Graph } from '../../../engine/graph/Graph.js';
import type { Replica } from '../../live/Replica.js';
import type { Model } from '../Model.js';

/** A model holds on to its own fits. The replica keeps the last few used, for previews and for new versions. */
const SPARE_FITS = 4;
/** A fit that costs less than this is made afresh for every version of the graph. */
const CHEAP = 1_000_000;
/** Once this part of the targets' weight has moved, a fit is renewed in the background, or no longer serves. */
const DRIFT = { refit: 0.05, useless: 0.5 };
/** After a smaller change it rests for this many times as long as fitting took. */
const REST = 20;

interface Fitted {
  fit: Fit;
  /** Of the version that was fitted. Each version has an array of its own. */
  degree: Float64Array;
  turn: number;
  restsUntil: number;
}

const shared = new WeakMap<Replica, LRUCache<string, LiveFit>>();
const held = new WeakMap<Model, Map<string, LiveFit>>();

/** One method's fit to one recipe's graph: made off the event loop on first use, and renewed as the graph drifts. */
export class LiveFit {
  private fitted: Fitted | null = null;
  private fitting: Promise<void> | null = null;
  /** The latest graph that was asked about. Turns go on counting when a graph is built afresh, as versions do not. */
  private newest: { graph: Graph; turn: number } | null = null;

  private constructor(
    private readonly replica: Replica,
    private readonly keys: string[],
    private readonly spec: FitSpec,
  ) {}

  /** Models with the same graph share it, and it outlasts the daily rebuild of a graph with decay. */
  static of(model: Model, spec: FitSpec): LiveFit {
    const { replica, recipe, targets } = model;
    const { eventHalfLifeDays, windowDays } = model.spec.settings;
    const key = JSON.stringify([recipe.signature, eventHalfLifeDays, windowDays, spec]);
    if (!shared.has(replica)) shared.set(replica, new LRUCache({ max: SPARE_FITS }));
    if (!held.has(model)) held.set(model, new Map());
    const [spare, own] = [shared.get(replica)!, held.get(model)!];
    const live = own.get(key) ?? spare.get(key) ?? new LiveFit(replica, targets.keys, spec);
    own.set(key, live);
    spare.set(key, live);
    return live;
  }

  get isFitted(): boolean {
    return this.fitted !== null;
  }

  /** Given the latest version, EXACT waits for its fit or a later one. BALANCED takes an earlier fit while that is of use. */
  async for(graph: Graph, precision: Precision): Promise<Fit> {
    if (this.newest?.graph.degree !== graph.degree)
      this.newest = { graph, turn: (this.newest?.turn ?? 0) + 1 };
    const { turn } = this.newest;
    const { fitted } = this;
    if (fitted && fitted.turn < turn && precision === 'BALANCED' && fitCost(graph) > CHEAP) {
      const drift = driftBetween(fitted.degree, graph.degree);
      if (drift < DRIFT.useless) {
        if (!this.fitting && (drift > DRIFT.refit || performance.now() > fitted.restsUntil)) {
          this.refit().catch((error: unknown) =>
            this.replica.log.error({ err: error }, 'Fitting a method failed. Its last fit serves on.'),
          );
        }
        return fitted.fit;
      }
    }
    while (!this.fitted || this.fitted.turn < turn) await this.refit();
    return this.fitted.fit;
  }

  private refit(): Promise<void> {
    return (this.fitting ??= this.fit().finally(() => (this.fitting = null)));
  }

  private async fit(): Promise<void> {
    const { graph, turn } = this.newest!;
    const started = performance.now();
    const fit = await this.replica.compute.build(
      fitCost(graph) / 10,
      'fitMethod',
      graph,
      this.spec,
      this.keys,
    );
    const ended = performance.now();
    this.fitted = { fit, degree: graph.degree, turn, restsUntil: ended + REST * (ended - started) };
  }
}

/** The L1 distance between two versions' weights per target, as a part of the greater. */
function driftBetween(before: Float64Array, after: Float64Array): number {
  let [moved, total] = [0, 0];
  for (let target = 0; target < after.length; target++) {
    moved += Math.abs(after[target] - (before[target] ?? 0));
    total += Math.max(after[target], before[target] ?? 0);
  }
  return total > 0 ? moved / total : 0;
}

import { scoreMultipliers } from '../../engine/ranking/scoreMultipliers.js';
import { type Fit, fitRanker } from '../../engine/tuning/fitRanker.js';
import { type Feature, headOf, type Panel, rowCount } from '../../engine/tuning/Panel.js';
import { significance } from '../../engine/tuning/significance.js';
import { restartOf } from '../../engine/walk/matchNodes.js';
import type { Restart } from '../../engine/walk/Walk.js';
import type { Pace } from '../evaluations/Pace.js';
import type { Replica } from '../live/Replica.js';
import { Model } from '../recommendations/Model.js';
import { Scorer } from '../recommendations/scoring/Scorer.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import { settingDefinitions } from '../recommenders/settingDefinitions.js';
import { Budget } from './Budget.js';
import type { Study } from './openStudy.js';

/** Stands for a score of 0, as a part of the mean score. */
const LEAST_SCORE = 1e-5;

export interface Verdict {
  /** With the popularity discount and trend that suit its walk best. */
  spec: RecommenderSpec;
  fit: Fit;
}

/** Judges plain walks on the queries of a study, all by the same rows, so that small differences show. */
export class WalkJudge {
  constructor(
    private readonly replica: Replica,
    private readonly study: Study,
    private readonly budget: Budget,
    private readonly pace: Pace,
  ) {}

  /** Tries the trend with each of `halfLives`, on the first `count` queries. */
  async judge(
    spec: RecommenderSpec,
    halfLives: readonly number[],
    count = this.study.queries.length,
  ): Promise<Verdict> {
    const panel = headOf(this.study.panel, count);
    const perRow = (values: Float64Array): Feature =>
      new Float32Array(rowCount(panel)).map((_, row) => Math.log(values[panel.target[row]]));
    const scorer = await Scorer.open(this.modelOf(spec, {}), 'BALANCED', (opened) => opened);
    const walk = await this.walk(scorer, count);
    const discount = perRow(scoreMultipliers(scorer.graph, 1, null));

    let best: Verdict | undefined;
    for (const trendHalfLifeDays of halfLives.length > 0 ? halfLives : [spec.settings.trendHalfLifeDays]) {
      const trend =
        halfLives.length > 0 ? await this.modelOf(spec, { trend: 1, trendHalfLifeDays }).trend() : null;
      const adjustments = new Map<'popularityDiscount' | 'trend', Feature>([
        ['popularityDiscount', discount],
      ]);
      if (trend) adjustments.set('trend', perRow(scoreMultipliers(scorer.graph, 0, trend)));
      const fit = fitAdjustments(panel, walk, adjustments);
      const settings = { ...spec.settings, popularityDiscount: 0, trend: 0, trendHalfLifeDays };
      [...adjustments.keys()].forEach((name, index) => {
        const exponent = fit.weights[index + 1] / Math.max(fit.weights[0], Number.EPSILON);
        settings[name] = Number(Math.min(exponent, settingDefinitions[name].range!.max).toFixed(2));
      });
      if (!best || fit.objective > best.fit.objective) best = { spec: { ...spec, settings }, fit };
    }
    // A graph per candidate would soon fill the memory.
    if (spec.factors.length > 1) this.replica.graphs.delete(scorer.model.graph.recipe.signature);
    return best!;
  }

  /** In standard errors. */
  lead(challenger: Verdict, holder: Verdict): number {
    return significance(challenger.fit.merits, holder.fit.merits, this.study.users);
  }

  private modelOf(spec: RecommenderSpec, settings: Partial<RecommenderSpec['settings']>): Model {
    return new Model(this.replica, { ...spec, settings: { ...spec.settings, trend: 0, ...settings } });
  }

  /** The logarithm of each row's score. Queries that this graph cannot tell apart share a walk. */
  private async walk(scorer: Scorer, count: number): Promise<Feature> {
    const { queries, panel } = this.study;
    const alike = new Map<string, { restart: Restart; queries: number[] }>();
    for (let query = 0; query < count; query++) {
      const restart = restartOf(scorer.match(queries[query]));
      const identity = JSON.stringify(restart);
      if (restart.rows.length > 0 && !alike.get(identity)?.queries.push(query))
        alike.set(identity, { restart, queries: [query] });
    }
    const floor = LEAST_SCORE / scorer.graph.targetCount;
    const feature = new Float32Array(panel.start[count]);
    this.budget.spend(Budget.ofBuild(this.replica.events.size, scorer.model.spec.factors.length));
    for (const { restart, queries } of alike.values()) {
      await this.pace.reach(this.budget.used);
      this.budget.spend(Budget.ofWalk(scorer.graph));
      const { scores } = await scorer.score(restart);
      for (const query of queries) {
        for (let row = panel.start[query]; row < panel.start[query + 1]; row++)
          feature[row] = Math.log(Math.max(floor, scores[panel.target[row]]));
      }
    }
    return feature;
  }
}

/** Neither setting can be negative, so an adjustment that would need to be is taken out of `adjustments`. */
function fitAdjustments(panel: Panel, walk: Feature, adjustments: Map<string, Feature>): Fit {
  const fit = fitRanker(panel, [walk, ...adjustments.values()]);
  const wrong = [...adjustments.keys()].find((_, index) => fit.weights[index + 1] < 0);
  if (wrong === undefined) return fit;
  adjustments.delete(wrong);
  return fitAdjustments(panel, walk, adjustments);
}

import { scoreMultipliers } from '../../engine/ranking/scoreMultipliers.js';
import { type Fit, fitRanker } from '../../engine/tuning/fitRanker.js';
import { type Feature, headOf, type Panel } from '../../engine/tuning/Panel.js';
import { poolFeatures, poolPanels } from '../../engine/tuning/poolPanels.js';
import { significance } from '../../engine/tuning/significance.js';
import { restartOf } from '../../engine/walk/matchNodes.js';
import type { Restart } from '../../engine/walk/Walk.js';
import type { Pace } from '../evaluations/Pace.js';
import { Model } from '../recommendations/Model.js';
import { Scorer } from '../recommendations/scoring/Scorer.js';
import type { RecommenderSpec, Settings } from '../recommenders/Recommender.js';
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

/** Judges plain walks on the queries of some periods' studies, all by the same rows, so that small differences show. */
export class WalkJudge {
  constructor(
    private readonly studies: readonly Study[],
    private readonly budget: Budget,
    private readonly pace: Pace,
  ) {}

  /** Tries the trend with each of `halfLives`, on the first `share` of each study's queries. */
  async judge(spec: RecommenderSpec, halfLives: readonly number[], share = 1): Promise<Verdict> {
    const { studies } = this;
    const heads = studies.map(({ panel, queries }) => headOf(panel, Math.ceil(share * queries.length)));
    const panel = poolPanels(heads);
    const scorers: Scorer[] = [];
    const walks: Feature[] = [];
    for (const [period, study] of studies.entries()) {
      scorers.push(await Scorer.open(modelOf(study, spec, {}), 'BALANCED', (opened) => opened));
      walks.push(await this.walk(scorers[period], study, heads[period]));
    }
    const walk = poolFeatures(heads, walks);
    const featureOf = (multipliers: readonly Float64Array[]): Feature =>
      poolFeatures(
        heads,
        multipliers.map((values, period) => {
          const [logarithms, { targets }] = [values.map(Math.log), studies[period]];
          return walks[period].map((_, row) => logarithms[targets[row]]);
        }),
      );
    const discount = featureOf(scorers.map(({ graph }) => scoreMultipliers(graph, 1, null)));

    let best: Verdict | undefined;
    for (const trendHalfLifeDays of halfLives.length > 0 ? halfLives : [spec.settings.trendHalfLifeDays]) {
      const adjustments = new Map<'popularityDiscount' | 'trend', Feature>([
        ['popularityDiscount', discount],
      ]);
      if (halfLives.length > 0) {
        const trends = await Promise.all(
          studies.map((study) => modelOf(study, spec, { trend: 1, trendHalfLifeDays }).trend()),
        );
        adjustments.set(
          'trend',
          featureOf(scorers.map(({ graph }, period) => scoreMultipliers(graph, 0, trends[period]))),
        );
      }
      const fit = fitAdjustments(panel, walk, adjustments);
      const settings = { ...spec.settings, popularityDiscount: 0, trend: 0, trendHalfLifeDays };
      [...adjustments.keys()].forEach((name, index) => {
        const exponent = fit.weights[index + 1] / Math.max(fit.weights[0], Number.EPSILON);
        settings[name] = Number(Math.min(exponent, settingDefinitions[name].range!.max).toFixed(2));
      });
      if (!best || fit.objective > best.fit.objective) best = { spec: { ...spec, settings }, fit };
    }
    // A graph per candidate would soon fill the memory.
    if (spec.factors.length > 1)
      for (const { model } of scorers) model.replica.graphs.delete(model.graph.recipe.signature);
    return best!;
  }

  /** In standard errors, between two verdicts on all the queries. */
  lead(challenger: Verdict, holder: Verdict): number {
    const users = this.studies.flatMap((study) => study.users);
    return significance(challenger.fit.merits, holder.fit.merits, users);
  }

  /** The logarithm of each row's score. Queries that this graph cannot tell apart share a walk. */
  private async walk(
    scorer: Scorer,
    { replica, queries, targets }: Study,
    { start }: Panel,
  ): Promise<Feature> {
    const count = start.length - 1;
    const alike = new Map<string, { restart: Restart; queries: number[] }>();
    for (let query = 0; query < count; query++) {
      const restart = restartOf(scorer.match(queries[query]));
      const identity = JSON.stringify(restart);
      if (restart.rows.length > 0 && !alike.get(identity)?.queries.push(query))
        alike.set(identity, { restart, queries: [query] });
    }
    const floor = LEAST_SCORE / scorer.graph.targetCount;
    const feature = new Float32Array(start[count]);
    this.budget.spend(Budget.ofBuild(replica.events.size, scorer.model.spec.factors.length));
    for (const { restart, queries } of alike.values()) {
      await this.pace.reach(this.budget.used);
      this.budget.spend(Budget.ofWalk(scorer.graph));
      const { scores } = await scorer.score(restart);
      for (const query of queries) {
        for (let row = start[query]; row < start[query + 1]; row++)
          feature[row] = Math.log(Math.max(floor, scores[targets[row]]));
      }
    }
    return feature;
  }
}

function modelOf({ replica }: Study, spec: RecommenderSpec, settings: Partial<Settings>): Model {
  return new Model(replica, { ...spec, settings: { ...spec.settings, trend: 0, ...settings } });
}

/** Neither setting can be negative, so an adjustment that would need to be is taken out of `adjustments`. */
function fitAdjustments(panel: Panel, walk: Feature, adjustments: Map<string, Feature>): Fit {
  const fit = fitRanker(panel, [walk, ...adjustments.values()]);
  const wrong = [...adjustments.keys()].find((_, index) => fit.weights[index + 1] < 0);
  if (wrong === undefined) return fit;
  adjustments.delete(wrong);
  return fitAdjustments(panel, walk, adjustments);
}

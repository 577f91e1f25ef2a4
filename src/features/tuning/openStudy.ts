import { seededRandom } from '../../engine/random/seededRandom.js';
import { shuffled } from '../../engine/random/shuffled.js';
import { levelOf } from '../../engine/ranking/signalCurve.js';
import type { Feature, Panel } from '../../engine/tuning/Panel.js';
import { PanelBuilder } from '../../engine/tuning/PanelBuilder.js';
import type { Domain } from '../datasets/Domain.js';
import type { Pace } from '../evaluations/Pace.js';
import { questionsOf } from '../evaluations/questionsOf.js';
import type { Replica } from '../live/Replica.js';
import { activeCountOf } from '../recommendations/mix/activeCountOf.js';
import { SignalReader } from '../recommendations/mix/SignalReader.js';
import { Model } from '../recommendations/Model.js';
import { Query } from '../recommendations/query/Query.js';
import { eligibility } from '../recommendations/rules/eligibility.js';
import { walkMatches } from '../recommendations/scoring/scoreQuery.js';
import { Scorer } from '../recommendations/scoring/Scorer.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { SignalSource } from '../recommenders/Signal.js';
import type { Period } from './earlierPeriods.js';

/** Rows in all, and the least and most per query. */
const ROWS = { total: 500_000, least: 100, most: 400 };
/** A user's events together weigh their number to the power 1 − this, so that the busiest do not decide alone. */
const BUSY_DISCOUNT = 0.3;

export interface StudyPlan {
  /** What the queries hold. */
  domains: readonly Domain[];
  sources: readonly SignalSource[];
  maxQueries: number;
}

/** Held-out queries in random order, with what was chosen at each. */
export interface Study {
  /** The log before them. */
  replica: Replica;
  queries: Query[];
  /** Per query, who asked it. A user has the same key in every period. */
  users: (string | Query)[];
  panel: Panel;
  /** Per row. */
  targets: Int32Array;
  /** Per source of the plan, each row's level. */
  levels: Feature[];
}

/** Walks each query once, samples its targets by the signals, and keeps the signals' levels at those. It takes `share` of the plan's queries. */
export async function openStudy(
  { exam, trials }: Period,
  spec: RecommenderSpec,
  { domains, sources, maxQueries }: StudyPlan,
  pace: Pace,
  share = 1,
): Promise<Study> {
  const replica = exam.holdout.training;
  const model = new Model(replica, spec);
  const keyOf = exam.holdout.keysIn(exam.anchor?.name ?? null);
  const random = seededRandom(1);
  const questions = shuffled(questionsOf(exam, trials, domains), random).slice(
    0,
    Math.ceil(share * maxQueries),
  );
  const activity = new Map<number, number>();
  for (const { user } of trials) activity.set(user, (activity.get(user) ?? 0) + 1);
  const builder = new PanelBuilder(
    Math.min(ROWS.most, Math.max(ROWS.least, (share * ROWS.total) / questions.length)),
    random,
  );
  const readers = sources.map((source) => new SignalReader(model, source));
  const restrictions = { excludeSeen: exam.excludeSeen, exclude: [], candidates: null, where: [] };
  const scorer = await Scorer.open(model, 'BALANCED', (opened) => opened);
  const everyTarget = [...scorer.graph.degree.keys()];

  const queries: Query[] = [];
  const users: Study['users'] = [];
  const targets: number[] = [];
  const levels = sources.map((): number[] => []);
  for (const [index, { seeds, at, trials }] of questions.entries()) {
    await pace.reach(index / questions.length);
    const query = new Query(model.querySetting, seeds, at);
    const isEligible = eligibility(model, query, restrictions);
    const chosen = new Map<number, number>();
    for (const { user, target } of trials) {
      if (isEligible(target))
        chosen.set(target, (chosen.get(target) ?? 0) + activity.get(user)! ** -BUSY_DISCOUNT);
    }
    const part = chosen.size > 0 ? await walkMatches(scorer, scorer.match(query)) : null;
    if (!part) continue;

    const walked = { scorer, query, part, activeCount: activeCountOf(scorer.graph) };
    const readings = await Promise.all(readers.map((reader) => reader.read(walked)));
    const guides = readings.filter((_, source) => isGuide(sources, source)).map(({ values }) => values);
    const sampled = builder.add(everyTarget.filter(isEligible), guides, chosen);
    readings.forEach(({ values, scale }, source) => {
      for (const target of sampled) levels[source].push(levelOf(values[target] * scale));
    });
    queries.push(query);
    users.push(keyOf(trials[0].event) ?? query);
    targets.push(...sampled);
  }
  return {
    replica,
    queries,
    users,
    panel: builder.finish(),
    targets: Int32Array.from(targets),
    levels: levels.map((each) => Float32Array.from(each)),
  };
}

/** The first source of each kind guides the sampling. */
function isGuide(sources: readonly SignalSource[], index: number): boolean {
  return sources.findIndex(({ kind }) => kind === sources[index].kind) === index;
}

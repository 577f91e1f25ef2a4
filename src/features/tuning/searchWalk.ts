import { limits } from '../../platform/limits.js';
import { domainsRead } from '../evaluations/domainsRead.js';
import type { Pace } from '../evaluations/Pace.js';
import { Model } from '../recommendations/Model.js';
import type { Factor, RecommenderSpec, Settings } from '../recommenders/Recommender.js';
import { Budget } from './Budget.js';
import type { Course } from './courseOf.js';
import { openStudies } from './openStudies.js';
import { proposeFactors } from './proposeFactors.js';
import { sourceOf } from './sourceOf.js';
import type { Step } from './TuningReport.js';
import { type Verdict, WalkJudge } from './WalkJudge.js';

/**
 * The studies are sized so that the budget buys about this many judgements of the starting walk. A log without times
 * has no trend, decay or periods to pay for, so it needs only a few, and one more per proposed factor.
 */
const JUDGEMENTS = { most: 50, timeless: 12 };
const QUERIES = { least: 100, most: 3000 };
/** What a change of a number must gain, and what a new factor must, as it slows every query. */
const LEAD = { setting: { errors: 1, nats: 0 }, factor: { errors: 2, nats: 0.005 } };
const FINALISTS = 5;
const DAMPINGS = [0.3, 0.6, 0.85];

/**
 * Searches the plain walks, one change at a time: damping, then factors, then how events count, then each factor's
 * weights. Each stage ends where its part of the budget does.
 */
export async function searchWalk(
  course: Course,
  start: RecommenderSpec,
  budget: Budget,
  pace: Pace,
): Promise<{ steps: Step[]; rejected: string[][] }> {
  const { exam, halfLives, hasRepeats } = course;
  const proposals = proposeFactors(course, start.factors);
  const model = new Model(exam.holdout.training, start);
  const cost = Budget.ofWalk((await model.graph.latest()).writer.graph);
  const judgements = Math.min(
    JUDGEMENTS.most,
    halfLives.length > 0 ? Infinity : JUDGEMENTS.timeless + proposals.length,
  );
  // Each period costs a graph for every candidate, so every other one is left out.
  const periods = [course, ...course.earlier].filter((_, index) => index % 2 === 0);
  const studies = await openStudies(
    periods,
    start,
    {
      domains: domainsRead(exam, [...start.factors, ...proposals]),
      sources: [sourceOf('WALK'), sourceOf('POPULARITY', { eventHalfLifeDays: halfLives.at(-2) ?? 0 })],
      maxQueries: Math.min(QUERIES.most, Math.max(QUERIES.least, budget.seconds / judgements / cost)),
    },
    pace.part(0, 0.05),
  );
  if (studies.length === 0) return { steps: [], rejected: [] };
  const judge = new WalkJudge(studies, budget, pace.part(0.05, 1));
  const steps: Step[] = [];
  let best = await judge.judge(start, halfLives);

  const judgeLike = (changes: Partial<RecommenderSpec>, share?: number): Promise<Verdict> =>
    judge.judge(
      { ...best.spec, ...changes },
      halfLives.length > 0 ? [best.spec.settings.trendHalfLifeDays] : [],
      share,
    );
  const attempt = async (
    changes: Partial<RecommenderSpec>,
    lead: { errors: number; nats: number },
    until: number,
  ): Promise<boolean> => {
    if (budget.used >= until) return false;
    const challenger = await judgeLike(changes);
    const gain = meritOf(challenger) - meritOf(best);
    const wins = gain > lead.nats && judge.lead(challenger, best) > lead.errors;
    if (wins) best = challenger;
    return wins;
  };
  const vary = async (name: keyof Settings, values: readonly number[], until: number): Promise<void> => {
    for (const value of values.filter((each) => each !== best.spec.settings[name]))
      await attempt({ settings: { ...best.spec.settings, [name]: value } }, LEAD.setting, until);
  };
  const adding = (factor: Factor): Partial<RecommenderSpec> => ({ factors: [...best.spec.factors, factor] });

  await vary('damping', DAMPINGS, 0.2);
  steps.push({ kind: 'SETTINGS', factor: null, spec: best.spec });

  const share = proposals.length > FINALISTS ? 1 / 3 : 1;
  const reference = await judgeLike({}, share);
  const screened: { factor: Factor; gain: number }[] = [];
  for (const factor of proposals) {
    if (budget.used >= 0.45) break;
    screened.push({
      factor,
      gain: (await judgeLike(adding(factor), share)).fit.objective - reference.fit.objective,
    });
  }
  const finalists = screened.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
  for (const { factor } of finalists.slice(0, Math.min(FINALISTS, limits.factors - start.factors.length))) {
    if (await attempt(adding(factor), LEAD.factor, 0.75))
      steps.push({ kind: 'FACTOR', factor: factor.domains, spec: best.spec });
  }
  const rejected = screened
    .filter(({ factor }) => !best.spec.factors.includes(factor))
    .map(({ factor }) => factor.domains);

  const before = best;
  if (hasRepeats) await vary('saturation', [0, 0.5, 1], 0.9);
  await vary('eventHalfLifeDays', halfLives.length > 0 ? [0, halfLives.at(-1)!] : [], 0.9);
  for (const name of ['restartWeight', 'weight'] as const) {
    for (let index = best.spec.factors.length - 1; index >= 0 && best.spec.factors.length > 1; index--) {
      for (const step of [3, 1 / 3]) {
        const from = best;
        while (await attempt({ factors: scaled(best.spec.factors, index, name, step) }, LEAD.setting, 1));
        if (best !== from) break;
      }
    }
  }
  if (best !== before) steps.push({ kind: 'WEIGHTS', factor: null, spec: best.spec });
  return { steps, rejected };
}

/** Per event, without the penalty on the weights. */
function meritOf({ fit }: Verdict): number {
  return fit.merits.reduce((sum, merit) => sum + merit, 0);
}

function scaled(
  factors: readonly Factor[],
  index: number,
  name: 'weight' | 'restartWeight',
  by: number,
): Factor[] {
  const value = Math.min(limits.maxWeight, Math.max(limits.minWeight, factors[index][name] * by));
  return factors.with(index, {
    ...factors[index],
    [name]: factors[index][name] && Number(value.toPrecision(2)),
  });
}

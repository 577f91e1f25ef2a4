import { UNREACHED } from '../../../engine/walk/Walk.js';
import { limits } from '../../../platform/limits.js';
import type { ChartRule } from '../../charts/ChartRule.js';
import { mayNarrowBy } from '../../charts/mayNarrowBy.js';
import { recentDurable } from '../../charts/recentDurable.js';
import type { Domain } from '../../datasets/Domain.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import { rootOf } from '../../datasets/rootOf.js';
import type { Caller } from '../../keys/Caller.js';
import type { Model } from '../Model.js';
import type { Query } from '../query/Query.js';
import { popularityIn } from './popularityIn.js';

/**
 * The scores that fill a short list, in turn: each target's share of the periods of each durable chart, of the events
 * in the query's context, and of all events. Targets in the catalogue that have no event come last, with 0.
 */
export async function* fallbackScores(
  model: Model,
  query: Query,
  caller: Caller | null,
): AsyncGenerator<Float64Array> {
  for (const chart of model.spec.rules.fallbackCharts) yield await chartScores(model, chart);
  const context = contextOf(model, query, caller);
  if (context.length > 0) yield await scoresIn(model, query, context);
  const overall = await scoresIn(model, query, []);
  if (model.target.kind === 'logged') {
    for (let target = 0; target < overall.length; target++) {
      if (overall[target] === UNREACHED && model.exists(target)) overall[target] = 0;
    }
  }
  yield overall;
}

async function chartScores(model: Model, chart: ChartRule): Promise<Float64Array> {
  const durable = await recentDurable(model.replica, model.target, chart);
  const scores = new Float64Array(model.targets.size).fill(UNREACHED);
  const boosts = model.boostsNow();
  for (const { code, periods } of durable) scores[code] = (periods / chart.periods) * (boosts?.[code] ?? 1);
  return scores;
}

async function scoresIn(model: Model, query: Query, domains: readonly Domain[]): Promise<Float64Array> {
  // A computed domain has no keys until some graph reads it.
  await model.popularityBy([]).latest();
  const scores = new Float64Array(model.targets.size).fill(UNREACHED);
  const boosts = model.boostsNow();
  await popularityIn(model, query, domains, (target, share) => {
    if (target < scores.length)
      scores[target] = Math.max(0, scores[target]) + share * (boosts?.[target] ?? 1);
  });
  return scores;
}

/** The given entities that are neither users, items nor targets, and the implied ones that the factors read. */
function contextOf(model: Model, query: Query, caller: Caller | null): Domain[] {
  const { dataset } = model.replica.configuration;
  const subjects = [dataset.userDomain, dataset.itemDomain, model.target.name];
  const read = model.recipe.domains;
  const given = [...new Set(query.seeds.map((seed) => seed.domain))]
    .map((name) => requireDomain(dataset, name))
    .filter((domain) => rootOf(domain).name !== dataset.userDomain)
    .filter((domain) => !caller || mayNarrowBy(caller, model.replica, domain))
    // A raw number counts as the range that the factors know it by.
    .filter((domain) => !read.some((each) => each.kind === 'derived' && each.source.name === domain.name));
  const byName = new Map([...given, ...read].map((domain) => [domain.name, domain]));
  return [...byName.values()]
    .filter((domain) => !subjects.includes(domain.name) && isKnown(model, query, domain))
    .slice(0, limits.domainsPerFactor)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function isKnown({ replica }: Model, query: Query, domain: Domain): boolean {
  if (domain.kind === 'logged') return query.termsOf(domain).length > 0;
  return query.entitiesOf(domain).some(({ key }) => replica.catalogue.hasComputed(domain, key));
}

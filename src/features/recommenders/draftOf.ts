import type { Draft } from '../checks/Draft.js';
import { completeSettings } from './completeSettings.js';
import type { RecommenderSpec } from './Recommender.js';
import type { RecommenderDraft } from './RecommenderDraft.js';

/** A recommender as input, with the parts that `changes` gives replaced. Each kind of rule is a part of its own. */
export function draftOf(spec: RecommenderSpec, changes: Draft<RecommenderDraft> = {}): RecommenderDraft {
  return {
    ...completeSettings(changes, spec.settings),
    target: changes.target ?? spec.target,
    factors: changes.factors ?? spec.factors,
    mix: changes.mix ?? keptSignals(spec, changes),
    biases: changes.biases ?? spec.biases,
    rules: {
      filters: changes.rules?.filters ?? spec.rules.filters,
      boosts: changes.rules?.boosts ?? spec.rules.boosts,
      pins: changes.rules?.pins ?? spec.rules.pins,
      caps: changes.rules?.caps ?? spec.rules.caps,
      fallbackCharts: changes.rules?.fallbackCharts ?? spec.rules.fallbackCharts,
    },
  };
}

/** A mix says nothing of another target, and a signal goes with the last factor that reads one of its domains. */
function keptSignals(
  spec: RecommenderSpec,
  { target, factors }: Draft<RecommenderDraft>,
): RecommenderSpec['mix'] {
  if (target && target.toLowerCase() !== spec.target) return [];
  const read = (factors ?? spec.factors).flatMap(({ domains }) => domains.map((name) => name.toLowerCase()));
  return spec.mix.filter(({ domains }) => domains.every((name) => read.includes(name)));
}

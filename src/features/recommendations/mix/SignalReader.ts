import { profileOf } from '../../../engine/baselines/profileOf.js';
import { NONE } from '../../../engine/log/EventTable.js';
import { type Reading, readingOf } from '../../../engine/ranking/mixSignals.js';
import { restartOf } from '../../../engine/walk/matchNodes.js';
import { rightHandSide } from '../../../engine/walk/rightHandSide.js';
import { Memo } from '../../../platform/Memo.js';
import { plainSpec } from '../../recommenders/plainSpec.js';
import type { SignalSource } from '../../recommenders/Signal.js';
import { Model } from '../Model.js';
import type { Query } from '../query/Query.js';
import { type QueryMatch, Scorer } from '../scoring/Scorer.js';
import type { Part } from '../scoring/Scoring.js';

/** A query that has been walked. */
export interface Walked {
  scorer: Scorer;
  query: Query;
  part: Part;
  /** How many targets have an edge. */
  activeCount: number;
}

/** With the nodes that it came from, if it matched any of its own. */
export type SignalReading = Reading & { matches?: readonly QueryMatch[] };

/** Reads one signal for queries. Serving and tuning both use it, so a mix is applied to what it was learned on. */
export class SignalReader {
  /** Null for a signal of the recommender's own walk. */
  readonly model: Model | null;
  private readonly popularity = new Memo<Reading>();

  constructor(
    { replica, spec }: Model,
    readonly source: SignalSource,
  ) {
    const { kind, domains, eventHalfLifeDays, saturation, regularisation } = source;
    const settings = { method: kind === 'EASE' ? kind : null, eventHalfLifeDays, saturation, regularisation };
    const { windowDays } = spec.settings;
    const isOwn = kind === 'WALK' || kind === 'INDIRECT';
    this.model = isOwn
      ? null
      : new Model(replica, plainSpec(spec.target, [{ domains, weight: 1 }], { ...settings, windowDays }));
  }

  /** Popularity is the same object for as long as it stands. */
  async read({ scorer, query, part, activeCount }: Walked): Promise<SignalReading> {
    const { kind } = this.source;
    if (!this.model)
      return readingOf(kind === 'WALK' ? part.scores : indirectPart(scorer, part), activeCount);
    return Scorer.open(this.model, scorer.precision, async (own) => {
      const { degree } = own.graph;
      if (kind === 'POPULARITY')
        return this.popularity.get([degree, activeCount], () => readingOf(degree, activeCount));
      const matches = own.match(query).filter(({ row }) => row !== NONE);
      if (matches.length === 0) return { values: new Float64Array(0), scale: 0 };
      const restart = restartOf(matches);
      const values = kind === 'COUNTS' ? profileOf(own.graph, restart) : (await own.predict(restart)).scores;
      return { ...readingOf(values, activeCount), matches };
    });
  }
}

function indirectPart({ graph, model }: Scorer, { scores, restart }: Part): Float64Array {
  const rest = rightHandSide(graph, model.spec.settings.damping, restart);
  for (let target = 0; target < rest.length; target++) rest[target] = scores[target] - rest[target];
  return rest;
}

import { NONE } from '../../../engine/log/EventTable.js';
import { addSignal, mixSignals, type Reading } from '../../../engine/ranking/mixSignals.js';
import { levelOf, signalCurve } from '../../../engine/ranking/signalCurve.js';
import { Memo } from '../../../platform/Memo.js';
import { anchorOf } from '../../datasets/anchorOf.js';
import type { Signal } from '../../recommenders/Signal.js';
import type { Model } from '../Model.js';
import type { Query } from '../query/Query.js';
import type { SignalEffect } from '../Ranking.js';
import type { QueryMatch, Scorer } from '../scoring/Scorer.js';
import type { Part } from '../scoring/Scoring.js';
import { activeCountOf } from './activeCountOf.js';
import { SignalReader } from './SignalReader.js';

/** How a mix made a part's scores. */
export interface Mixing {
  /** The scores that it replaced. */
  walk: Float64Array;
  /** The nodes that its signals matched. */
  matches: QueryMatch[];
  effectsOn(target: number): SignalEffect[];
}

const mixers = new WeakMap<Model, Mixer>();

/** Applies a model's mix to the walks of its queries. */
export class Mixer {
  private readonly signals: readonly Signal[];
  private readonly readers: SignalReader[];
  private readonly common = new Memo<Float64Array>();

  private constructor(private readonly model: Model) {
    this.signals = model.spec.settings.method === 'WALK' ? model.spec.mix : [];
    this.readers = this.signals.map((signal) => new SignalReader(model, signal));
  }

  static of(model: Model): Mixer {
    if (!mixers.has(model)) mixers.set(model, new Mixer(model));
    return mixers.get(model)!;
  }

  /** Those whose graphs and fits its signals read. */
  get models(): Model[] {
    return this.readers.flatMap(({ model }) => model ?? []);
  }

  async apply(scorer: Scorer, query: Query, part: Part): Promise<Part> {
    const { signals } = this;
    if (signals.length === 0 || !this.suits(part.matches)) return part;
    const walked = { scorer, query, part, activeCount: activeCountOf(scorer.graph) };
    const readings = await Promise.all(this.readers.map((reader) => reader.read(walked)));

    const isCommon = (_: unknown, index: number): boolean => signals[index].kind === 'POPULARITY';
    const add = (sums: Float64Array, common: boolean): Float64Array => {
      readings.forEach((reading, index) => {
        if (isCommon(reading, index) === common) addSignal(sums, reading, signals[index].exponents);
      });
      return sums;
    };
    const { length } = part.scores;
    const common = this.common.get([length, ...readings.filter(isCommon)], () =>
      add(new Float64Array(length), true),
    );
    const mixing: Mixing = {
      walk: part.scores,
      matches: readings.flatMap(({ matches }) => matches ?? []),
      effectsOn: (target) =>
        signals.map((signal, index) => ({ signal, multiplier: effectOf(signal, readings[index], target) })),
    };
    const scores = mixSignals(add(common.slice(), false), part.scores, scorer.adjustments);
    return { ...part, scores, errorBound: null, mixing };
  }

  /** A mix is learned on what known users choose next. It knows nothing of baskets, or of strangers. */
  private suits(matches: readonly QueryMatch[]): boolean {
    const anchor = anchorOf(this.model.replica.configuration.dataset, this.model.target);
    const isAnchored = ({ terms }: QueryMatch): boolean =>
      terms.some(({ origin }) => origin.domain === anchor?.name);
    return matches.every(({ row }) => row !== NONE) && (!anchor || matches.some(isAnchored));
  }
}

function effectOf({ exponents }: Signal, { values, scale }: Reading, target: number): number {
  if (scale === 0) return 1;
  return Math.exp(
    signalCurve(levelOf(values[target] * scale), exponents) - signalCurve(levelOf(1), exponents),
  );
}

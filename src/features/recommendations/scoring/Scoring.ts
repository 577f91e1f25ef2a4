import type { Aggregate } from '../../../engine/aggregation/Ballot.js';
import { borda } from '../../../engine/aggregation/borda.js';
import { leastMisery } from '../../../engine/aggregation/leastMisery.js';
import { blend, type Ingredient } from '../../../engine/ranking/blend.js';
import type { Restart } from '../../../engine/walk/Walk.js';
import type { Bias } from '../../biases/Bias.js';
import type { Scores } from '../methods/Method.js';
import type { Mixing } from '../mix/Mixer.js';
import type { GroupStrategy } from '../RankingRequest.js';
import type { QueryMatch, Scorer } from './Scorer.js';

/** One set of scores in a blend: a query's, with the nodes that it matched, or a bias's. */
export interface Part extends Scores, Ingredient {
  restart: Restart;
  matches: readonly QueryMatch[];
  bias: Bias | null;
  /** Set if the recommender's mix made these scores. */
  mixing?: Mixing;
}

/** The whole query, or one member of a group whose members are scored apart. */
export interface Voice {
  weight: number;
  parts: Part[];
}

const aggregators = { WALK: null, LEAST_MISERY: leastMisery, BORDA: borda };

/** The model's final scores for a query, and where they came from. */
export class Scoring {
  readonly scores: Float64Array;
  private readonly aggregate: Aggregate;

  constructor(
    readonly scorer: Scorer,
    readonly voices: readonly Voice[],
    private readonly strategy: GroupStrategy,
  ) {
    const { multipliers, graph } = scorer;
    const ballots = voices.map(({ weight, parts }) => ({
      weight,
      scores: blend(parts, multipliers, graph.targetCount),
    }));
    this.aggregate = aggregators[strategy]?.(ballots) ?? { scores: ballots[0].scores, sharesOf: () => [1] };
    this.scores = this.aggregate.scores;
  }

  /** For a group, the greatest of its members' bounds. */
  get errorBound(): number | null {
    if (!this.scorer.method.walks || this.voices.some(({ parts }) => parts[0]?.mixing)) return null;
    const boundOf = ({ parts }: Voice): number =>
      parts.reduce((sum, part) => sum + part.strength * (part.errorBound ?? 0), 0);
    return Math.max(...this.voices.map(boundOf));
  }

  withoutBiases(): Scoring {
    const voices = this.voices.map(({ weight, parts }) => ({
      weight,
      parts: parts.filter((part) => !part.bias).map((part) => ({ ...part, strength: 1 })),
    }));
    return new Scoring(this.scorer, voices, this.strategy);
  }

  /** The fraction of a target's score that each part gave. They sum to 1, unless the score is 0. */
  sharesOf(target: number): [Part, number][] {
    if (!(this.scores[target] > 0)) return [];
    const voiceShares = this.aggregate.sharesOf(target);
    return this.voices.flatMap(({ parts }, voice) => {
      const amounts = parts.map(({ scores, strength }) => strength * Math.max(0, scores[target]));
      const total = amounts.reduce((sum, amount) => sum + amount, 0);
      return parts
        .map((part, index): [Part, number] => [
          part,
          voiceShares[voice] * (total > 0 ? amounts[index] / total : 1 / parts.length),
        ])
        .filter(([, share]) => share > 0);
    });
  }
}

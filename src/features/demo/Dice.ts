import { seededRandom } from '../../engine/random/seededRandom.js';

/** The kinds of draw that the demo needs, from one seeded source. */
export class Dice {
  readonly fraction: () => number;

  constructor(seed: number) {
    this.fraction = seededRandom(seed);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** A whole number, both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick<T>(choices: readonly T[], weightOf: (choice: T) => number = () => 1): T {
    const weights = choices.map(weightOf);
    let rest = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return choices[weights.findIndex((weight) => (rest -= weight) < 0)] ?? choices[choices.length - 1];
  }

  pickKey<Key extends string>(weights: Partial<Record<Key, number>>): Key {
    return this.pick(Object.keys(weights) as Key[], (key) => weights[key]!);
  }
}

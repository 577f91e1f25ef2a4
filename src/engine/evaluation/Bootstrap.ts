const RESAMPLES = 400;
const TAIL = 0.025;

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/**
 * Percentile intervals that resample whole users, since one user's events are far from independent. Every statistic
 * meets the same resamples. A statistic is told how many times each user was drawn.
 */
export class Bootstrap {
  private readonly everyone: Uint8Array;
  private readonly resamples: Uint8Array[];

  constructor(userCount: number, random: () => number) {
    this.everyone = new Uint8Array(userCount).fill(1);
    this.resamples = Array.from({ length: RESAMPLES }, () => {
      const draws = new Uint8Array(userCount);
      for (let draw = 0; draw < userCount; draw++) draws[Math.floor(random() * userCount)]++;
      return draws;
    });
  }

  /** The sum of the users' amounts over the sum of their counts, which are 1 unless given. 0 if nothing is counted. */
  ratio(amounts: readonly number[], counts?: readonly number[]): Estimate {
    return this.estimate((draws) => {
      let [amount, count] = [0, 0];
      for (let user = 0; user < draws.length; user++) {
        amount += draws[user] * amounts[user];
        count += draws[user] * (counts ? counts[user] : 1);
      }
      return count > 0 ? amount / count : 0;
    });
  }

  /**
   * The share of all targets that are in some user's set. A resample misses a third of the users and so always covers
   * less, which is why this interval is moved to centre on the figure.
   */
  coverage(sets: readonly (readonly number[])[], targetCount: number): Estimate {
    const { value, low, high } = this.estimate((draws) => {
      const covered = new Uint8Array(targetCount);
      let count = 0;
      sets.forEach((targets, user) => {
        if (draws[user] === 0) return;
        for (const target of targets) {
          count += 1 - covered[target];
          covered[target] = 1;
        }
      });
      return count / targetCount;
    });
    const margin = (high - low) / 2;
    return { value, low: Math.max(0, value - margin), high: Math.min(1, value + margin) };
  }

  private estimate(statistic: (draws: Uint8Array) => number): Estimate {
    const values = Float64Array.from(this.resamples, statistic).sort();
    const tail = Math.floor(TAIL * RESAMPLES);
    return { value: statistic(this.everyone), low: values[tail], high: values[RESAMPLES - 1 - tail] };
  }
}

import type { Panel } from './Panel.js';

/** The part of a query's rows that is drawn evenly, so that no target is too unlikely to be seen. */
const EVEN_SHARE = 0.25;

/** Samples each query's targets by importance, so that sums over a query's rows estimate sums over the catalogue. */
export class PanelBuilder {
  private readonly start = [0];
  private readonly offset: number[] = [];
  private readonly chosen: number[] = [];

  constructor(
    private readonly rowsPerQuery: number,
    private readonly random: () => number,
  ) {}

  /** Each of `guides` scores the targets in some plausible way. `chosen` has a weight per eligible target. Returns the sample. */
  add(
    eligible: readonly number[],
    guides: readonly Float64Array[],
    chosen: ReadonlyMap<number, number>,
  ): number[] {
    const chances = new Float64Array(eligible.length).fill(EVEN_SHARE / eligible.length);
    for (const guide of guides) {
      let total = 0;
      for (const target of eligible) if (guide[target] > 0) total += guide[target];
      const scale = (1 - EVEN_SHARE) / guides.length / total;
      for (let index = 0; index < eligible.length; index++)
        if (guide[eligible[index]] > 0) chances[index] += scale * guide[eligible[index]];
    }
    const takesAll = eligible.length <= this.rowsPerQuery;
    const sample: number[] = [];
    eligible.forEach((target, index) => {
      const weight = chosen.get(target) ?? 0;
      const chance = takesAll || weight > 0 ? 1 : Math.min(1, this.rowsPerQuery * chances[index]);
      if (this.random() >= chance) return;
      sample.push(target);
      this.offset.push(-Math.log(chance));
      this.chosen.push(weight);
    });
    this.start.push(this.offset.length);
    return sample;
  }

  finish(): Panel {
    return {
      start: Int32Array.from(this.start),
      offset: Float32Array.from(this.offset),
      chosen: Float32Array.from(this.chosen),
    };
  }
}

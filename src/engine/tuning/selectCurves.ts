import { CURVE_PIECES, pastKnot } from '../ranking/signalCurve.js';
import { type Fit, fitRanker } from './fitRanker.js';
import type { Feature, Panel } from './Panel.js';
import { NEGLIGIBLE, significance } from './significance.js';

/** In standard errors, what an extra signal must gain. */
const LEAD = 2;
const MOST_EXTRAS = 6;

export interface Curves {
  /** By the index of each signal that was kept. */
  exponents: Map<number, number[]>;
  fit: Fit;
}

/**
 * Learns a curve for each of the first `coreCount` signals together, adds the others greedily while they gain, and
 * drops what the rest make needless, but never the first. Of rivals, only one is added. It yields after each fit, with a rough fraction done.
 */
export function* selectCurves(
  panel: Panel,
  levels: readonly Feature[],
  coreCount: number,
  userOfQuery: readonly unknown[],
  areRivals: (a: number, b: number) => boolean = () => false,
): Generator<number, Curves> {
  const pieces = levels.map((level) =>
    Array.from({ length: CURVE_PIECES }, (_, piece) =>
      piece === 0 ? level : level.map((value) => pastKnot(value, piece)),
    ),
  );
  const zeros = new Array<number>(CURVE_PIECES).fill(0);
  const fitOf = (signals: readonly number[], from?: number[]): Fit =>
    fitRanker(
      panel,
      signals.flatMap((signal) => pieces[signal]),
      from,
    );
  let kept = [...levels.keys()].slice(0, coreCount);
  let fit = fitOf(kept);

  let waiting = [...levels.keys()].slice(coreCount);
  for (let round = 0; round < MOST_EXTRAS && waiting.length > 0; round++) {
    // Beside the scores so far as one feature, which is far cheaper than a joint fit.
    const gains = new Map<number, number>();
    for (const signal of waiting) {
      yield 0.2 + (0.4 * round) / MOST_EXTRAS;
      const { merits } = fitRanker(panel, [fit.scores, ...pieces[signal]], [1, ...zeros]);
      gains.set(
        signal,
        merits.reduce((sum, merit, query) => sum + merit - fit.merits[query], 0),
      );
    }
    const [best, ...others] = waiting.sort((a, b) => gains.get(b)! - gains.get(a)!);
    const joint = fitOf([...kept, best], [...fit.weights, ...zeros]);
    if (significance(joint.merits, fit.merits, userOfQuery) <= LEAD) break;
    const left = others.filter((other) => !areRivals(best, other));
    [kept, fit, waiting] = [[...kept, best], joint, left.slice(0, Math.max(4, left.length / 2))];
  }

  for (let place = coreCount - 1; place > 0; place--) {
    yield 1 - (0.4 * place) / coreCount;
    const fewer = kept.toSpliced(place, 1);
    const without = fitOf(fewer, fit.weights.toSpliced(place * CURVE_PIECES, CURVE_PIECES));
    if (without.objective > fit.objective - NEGLIGIBLE) [kept, fit] = [fewer, without];
  }

  const exponentsAt = (place: number): number[] => {
    let exponent = 0;
    return zeros.map((_, piece) => (exponent += fit.weights[place * CURVE_PIECES + piece]));
  };
  return { exponents: new Map(kept.map((signal, place) => [signal, exponentsAt(place)])), fit };
}

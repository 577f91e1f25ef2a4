/**
 * A signal is read as a multiple x of its mean over the targets. Its curve is x + FLOOR to a power that changes at
 * the mean and at ten times the mean, since one power rarely suits both the tail and the head.
 */
const FLOOR = 0.1;
const KNOTS = [1, 10].map((x) => Math.log1p(x / FLOOR));

/** The powers below the mean, up to ten times the mean, and above. */
export type Exponents = readonly number[];
export const CURVE_PIECES = KNOTS.length + 1;

/** The logarithm that a curve is linear in, piece by piece. 0 for no signal. */
export function levelOf(multiple: number): number {
  return multiple > 0 ? Math.log1p(multiple / FLOOR) : 0;
}

/** How far a level lies past the start of a piece. A curve's logarithm is a weighted sum of these. */
export function pastKnot(level: number, piece: number): number {
  return piece === 0 ? level : Math.max(0, level - KNOTS[piece - 1]);
}

/** The logarithm of the curve. */
export function signalCurve(level: number, exponents: Exponents): number {
  let value = exponents[0] * level;
  for (let piece = 1; piece < CURVE_PIECES && level > KNOTS[piece - 1]; piece++)
    value += (exponents[piece] - exponents[piece - 1]) * (level - KNOTS[piece - 1]);
  return value;
}

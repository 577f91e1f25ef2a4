import type { Estimate } from './Estimate';

const fixed = (digits: number, options?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat('en', { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options })
    .format;
const signDisplay = 'exceptZero';

/** Measures keep fixed decimals, so that a column of them lines up. */
export const figures = {
  rate: fixed(1, { style: 'percent' }),
  score: fixed(3),
  bits: fixed(1),
  scoreGain: fixed(3, { signDisplay }),
  /** The difference of two rates, in percentage points. */
  points: (gain: number) => fixed(1, { signDisplay })(100 * gain),
  range: ({ low, high }: Estimate, show: (value: number) => string) => `${show(low)} to ${show(high)}`,
};

import { MeanderError } from '../../../platform/errors/MeanderError.js';

const decimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Stricter than `Number`, which also reads `0x10` and `Infinity`. */
export function readNumber(text: string): number {
  const number = decimal.test(text) ? Number(text) : NaN;
  if (Number.isFinite(number)) return number;
  throw new MeanderError('BAD_USER_INPUT', 'This is not a number. Write it like 1234.5.');
}

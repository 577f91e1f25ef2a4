import { MeanderError } from '../../platform/errors/MeanderError.js';

/**
 * Node silently cuts an array of 4 GiB or more short as it passes to a thread. This many doubles, with half as many
 * again to spare, stay under that.
 */
const CEILING = 350_000_000;

export function checkCeiling(count: number, what: string, remedy: string): void {
  if (count <= CEILING) return;
  const [most, found] = [CEILING, Math.round(count)].map((number) => number.toLocaleString('en'));
  throw new MeanderError('LIMIT_EXCEEDED', `Memory holds at most ${most} ${what}, not ${found}. ${remedy}`);
}

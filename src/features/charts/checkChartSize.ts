import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkRange } from '../checks/checkRange.js';

/** `lengthField` is the part of the input that sets the number of periods. */
export function checkChartSize(periods: number, k: number, field: FieldPath, lengthField: string): void {
  checkRange(k, { min: 1, max: limits.pageSize, whole: true }, [...field, 'k']);
  if (periods > limits.chartPeriods) {
    const message = `A window holds at most ${limits.chartPeriods} periods, not ${periods}. Shorten it, or use a longer period.`;
    throw new MeanderError('LIMIT_EXCEEDED', message, [...field, lengthField]);
  }
  if (periods * k > limits.chartPlaces) {
    const most = Math.floor(limits.chartPlaces / periods);
    const message = `Periods times k is at most ${limits.chartPlaces}, so over ${periods} periods "k" is at most ${most}, not ${k}.`;
    throw new MeanderError('LIMIT_EXCEEDED', message, [...field, 'k']);
  }
}

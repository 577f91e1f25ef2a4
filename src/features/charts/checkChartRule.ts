import { calendars } from '../../engine/durable/calendars.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkRange } from '../checks/checkRange.js';
import type { ChartRule } from './ChartRule.js';
import { checkChartSize } from './checkChartSize.js';
import { checkDurability } from './checkDurability.js';

export function checkChartRule({ period, periods, k, durability }: ChartRule, field: FieldPath): ChartRule {
  if (!Object.hasOwn(calendars, period)) {
    const message = `There is no period "${period}". Choose from: ${Object.keys(calendars).join(', ')}.`;
    throw new MeanderError('BAD_USER_INPUT', message, [...field, 'period']);
  }
  checkRange(periods, { min: 1, max: limits.chartPeriods, whole: true }, [...field, 'periods']);
  checkChartSize(periods, k, field, 'periods');
  checkDurability(durability, field);
  return { period, periods, k, durability };
}

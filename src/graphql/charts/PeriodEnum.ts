import type { PeriodName } from '../../engine/durable/calendars.js';
import { describedEnum } from '../common/describedEnum.js';

export const PeriodEnum = describedEnum<PeriodName>(
  'Period',
  "A calendar period, in the dataset's time zone.",
  {
    DAY: 'From midnight to midnight.',
    WEEK: 'An ISO week, from Monday.',
    MONTH: 'A calendar month.',
    QUARTER: 'Three months, from January, April, July or October.',
    YEAR: 'A calendar year.',
  },
);

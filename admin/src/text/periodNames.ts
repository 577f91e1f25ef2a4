import type { Schema } from '../api/graphql';

export const periodNames: Record<Schema<'Period'>, string> = {
  DAY: 'Day',
  WEEK: 'Week',
  MONTH: 'Month',
  QUARTER: 'Quarter',
  YEAR: 'Year',
};

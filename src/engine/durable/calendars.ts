import { DAY } from '../log/DayCounts.js';

/** Numbers a kind of period consecutively. A day is a local date, counted from 1970-01-01. */
export interface Calendar {
  periodOf(day: number): number;
  firstDayOf(period: number): number;
  labelOf(period: number): string;
}

const dateOf = (day: number): Date => new Date(day * DAY);
const yearOf = (day: number): string => String(dateOf(day).getUTCFullYear()).padStart(4, '0');
const twoDigits = (value: number): string => String(value).padStart(2, '0');
const monthLabel = (day: number): string => `${yearOf(day)}-${twoDigits(dateOf(day).getUTCMonth() + 1)}`;

function ofMonths(months: number, label: (firstDay: number) => string): Calendar {
  // Unlike Date.UTC, this does not read a year below 100 as one of the 1900s.
  const firstDayOf = (period: number): number => new Date(0).setUTCFullYear(0, period * months) / DAY;
  return {
    periodOf(day) {
      const date = dateOf(day);
      return Math.floor((date.getUTCFullYear() * 12 + date.getUTCMonth()) / months);
    },
    firstDayOf,
    labelOf: (period) => label(firstDayOf(period)),
  };
}

const years = ofMonths(12, yearOf);

export const calendars = {
  DAY: {
    periodOf: (day) => day,
    firstDayOf: (day) => day,
    labelOf: (day) => `${monthLabel(day)}-${twoDigits(dateOf(day).getUTCDate())}`,
  },
  // Day 0 was a Thursday, and an ISO week belongs to the year of its Thursday.
  WEEK: {
    periodOf: (day) => Math.floor((day + 3) / 7),
    firstDayOf: (week) => 7 * week - 3,
    labelOf(week) {
      const thursday = 7 * week;
      const daysIn = thursday - years.firstDayOf(years.periodOf(thursday));
      return `${yearOf(thursday)}-W${twoDigits(Math.floor(daysIn / 7) + 1)}`;
    },
  },
  MONTH: ofMonths(1, monthLabel),
  QUARTER: ofMonths(3, (day) => `${yearOf(day)}-Q${dateOf(day).getUTCMonth() / 3 + 1}`),
  YEAR: years,
} satisfies Record<string, Calendar>;

export type PeriodName = keyof typeof calendars;

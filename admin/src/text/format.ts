const numbers = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat('en', options).format;

/** How figures and times are written on every page. Times are in the browser's zone. */
export const format = {
  number: numbers({ maximumFractionDigits: 3 }),
  compact: numbers({ notation: 'compact', maximumSignificantDigits: 3 }),
  score: numbers({ maximumSignificantDigits: 3 }),
  percent: (part: number) => (part > 0 && part < 0.005 ? '<1%' : `${Math.round(part * 100)}%`),
  count: (count: number, noun: string, plural = `${noun}s`): string =>
    `${format.number(count)} ${count === 1 ? noun : plural}`,
  megabytes: (bytes: number): string => `${format.score(bytes / 1e6)} MB`,
  day: (time: string) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' }),
  clock: (time: string) => new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' }),
  time: (time: string) => new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
};

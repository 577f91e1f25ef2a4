export interface TimeFormat {
  example: string;
  /** What a cell must look like for the format to be chosen unasked, where that is narrower than what it reads. */
  shape?: RegExp;
  /** Epoch milliseconds, or NaN. `inZone` turns a wall-clock time into an instant. */
  read(text: string, inZone: (wallClock: number) => number): number;
}

const clock = String.raw`(?:(?:[T:]|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s?([AP]\.?M\.?)? ?(?:UTC|GMT)??(Z|UTC|GMT|[+-]\d\d(?::?[0-5]\d)?)?)?`;
const dated = (date: string): RegExp => new RegExp(`^${date}${clock}$`, 'i');
const yearFirst = dated(String.raw`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`);
const shortYearFirst = dated(String.raw`(\d\d)-(\d\d)-(\d\d)`);
const yearLast = dated(String.raw`(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)`);
const yearAndMonth = /^(\d{4})-(\d\d)()$/;
const compact =
  /^(\d{4})(\d\d)(\d\d)(?:(?:T|(?=\d{6}$))(\d\d)(\d\d)(\d\d)?(?:[.,](\d+))?()(Z|[+-]\d\d(?:[0-5]\d)?)?)?$/i;
const weekday = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?`;
const ordinal = String.raw`(\d\d?)(?:st|nd|rd|th|\.)?`;
const dayThenName = dated(String.raw`${weekday}${ordinal}[-/ ]?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)`);
const nameThenDay = dated(String.raw`${weekday}([a-z]{3,9})\.?[-/ ]+${ordinal},?[-/ ](\d{4}|\d\d)`);
const monthNames =
  'january february march april may june july august september october november december'.split(' ');

const dayLength = 86_400_000;
const excelEpoch = Date.UTC(1899, 11, 30);

/** Luxon reads these too, but takes longer over a time than all the rest of an import does over its row. */
export const timeFormats = {
  iso: {
    example: '2021-01-29T07:01:00Z',
    read: (text, inZone) =>
      instantOf(
        yearFirst.exec(text) ?? compact.exec(text) ?? shortYearFirst.exec(text) ?? yearAndMonth.exec(text),
        [1, 2, 3],
        inZone,
      ),
  },
  'day-first': {
    example: '29/01/2021 07:01',
    read: (text, inZone) => instantOf(yearLast.exec(text), [3, 2, 1], inZone),
  },
  'month-first': {
    example: '01/29/2021 07:01',
    read: (text, inZone) => instantOf(yearLast.exec(text), [3, 1, 2], inZone),
  },
  'month-name': {
    example: '29 Jan 2021 07:01',
    read(text, inZone) {
      const match = dayThenName.exec(text);
      return match
        ? instantOf(match, [3, 2, 1], inZone)
        : instantOf(nameThenDay.exec(text), [3, 1, 2], inZone);
    },
  },
  excel: {
    example: '44225.2924',
    shape: /^[2-6]\d{4}([.,]\d+)?$/,
    read(text, inZone) {
      const match = /^\d{1,7}(?:[.,](\d+))?$/.exec(text);
      if (!match) return NaN;
      // Fewer decimals cannot tell milliseconds.
      const step = (match[1]?.length ?? 0) >= 9 ? 1 : 1000;
      return inZone(excelEpoch + Math.round((Number(text.replace(',', '.')) * dayLength) / step) * step);
    },
  },
  year: {
    example: '2021',
    read: (text, inZone) => (/^[1-9]\d{3}(\.0)?$/.test(text) ? inZone(Date.UTC(Number(text), 0)) : NaN),
  },
  'epoch-seconds': {
    example: '1611903660',
    shape: /^-?\d{9,10}(\.\d+)?$/,
    read: (text) => epoch(text, 1000),
  },
  'epoch-milliseconds': {
    example: '1611903660000',
    shape: /^-?\d{12,13}(\.\d+)?$/,
    read: (text) => epoch(text, 1),
  },
  'epoch-microseconds': {
    example: '1611903660000000',
    shape: /^-?\d{15,16}$/,
    read: (text) => epoch(text, 0.001),
  },
} satisfies Record<string, TimeFormat>;

export type TimeFormatName = keyof typeof timeFormats;

function epoch(text: string, unit: number): number {
  return /^-?\d+(\.\d+)?$/.test(text) ? new Date(Math.round(Number(text) * unit)).getTime() : NaN;
}

/** `order` gives the groups that hold the year, the month and the day. The clock's groups follow them. */
function instantOf(
  match: RegExpExecArray | null,
  order: [number, number, number],
  inZone: (wallClock: number) => number,
): number {
  if (!match) return NaN;
  const year = yearOf(match[order[0]]);
  const month = monthOf(match[order[1]]);
  const day = Number(match[order[2]] || 1);
  const midnight = Date.UTC(year, month, day);
  // Date.UTC carries 30 February over into March, and takes the year 21 for 1921.
  if (year < 100 || month < 0 || month > 11 || day < 1 || midnight >= Date.UTC(year, month + 1)) return NaN;

  const [, , , , hours = '0', minutes = '0', seconds = '0', fraction = '', half, offset] = match;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return NaN;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const milliseconds = Number(fraction.slice(0, 3).padEnd(3, '0'));
  const wallClock = midnight + ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 + milliseconds;
  return offset ? wallClock - offsetOf(offset) : inZone(wallClock);
}

/** Two digits mean 1969 to 2068, as in POSIX. */
function yearOf(text: string): number {
  const year = Number(text);
  return text.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}

/** From 0. Negative for a name that is no month's. */
function monthOf(text: string): number {
  return text.length <= 2
    ? Number(text) - 1
    : monthNames.findIndex((name) => name.startsWith(text.toLowerCase()));
}

function offsetOf(text: string): number {
  if (text[0] !== '+' && text[0] !== '-') return 0;
  const minutes = Number(text.slice(1, 3)) * 60 + (text.length > 3 ? Number(text.slice(-2)) : 0);
  if (minutes > 18 * 60) return NaN;
  return (text[0] === '-' ? -minutes : minutes) * 60_000;
}

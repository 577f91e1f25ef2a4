import { readIsoTime } from '../cells/readIsoTime.js';
import { refusal } from '../refusal.js';
import type { ScannedLog } from './scanLog.js';

/** In epoch milliseconds, from `from` up to but not including `to`. `all` takes in events without a time too. */
export type TimeRange = { from: number; to: number } | 'all';

/** Reads `FROM..TO`, `file` or `all`. */
export function rangeToReplace({ reading, span, timeZone, goodCount }: ScannedLog): TimeRange | null {
  const text = reading.options.replace;
  if (text === undefined) return null;
  const refuse = (message: string): never => {
    throw refusal(message, 'replace');
  };
  if (goodCount === 0) refuse('The file gives no event, so --replace would only delete.');
  if (text === 'all') return 'all';
  if (!span)
    return refuse(
      'The rows have no times, so they cannot replace a range. --replace all replaces every event.',
    );
  if (text === 'file') return { from: span.first, to: span.last + 1 };
  const ends = text.split('..');
  const [from, to] = [-Infinity, Infinity].map((open, index) =>
    ends[index] ? readIsoTime(ends[index].trim(), timeZone) : open,
  );
  if (ends.length !== 2 || text === '..' || !(from < to)) {
    refuse(
      `--replace takes "file", "all", or a range such as 2021-01-01..2021-02-01, whose end is not part of it; not "${text}".`,
    );
  }
  if (span.last < from || span.first >= to)
    refuse(`No row of the file lies in ${text}, so --replace would only delete.`);
  return { from, to };
}

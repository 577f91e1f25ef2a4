import { instantIn } from './instantIn.js';
import { timeFormats } from './timeFormats.js';

/** For a time in an option: ISO 8601, or a year. NaN for anything else. */
export function readIsoTime(text: string, zone: string): number {
  if (!/^\d{4}/.test(text)) return NaN;
  return timeFormats[text.length === 4 ? 'year' : 'iso'].read(text, instantIn(zone));
}

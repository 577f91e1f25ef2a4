import { limits } from '../../../platform/limits.js';
import { refusal } from '../refusal.js';
import { rowTooLong } from './rowTooLong.js';
import { type NumberedText, splitLines } from './splitLines.js';

/** What stands around the records: an array, an object whose first field is one, or nothing, as `jq` prints them. */
const frames = [
  { opening: /^\s*\[/, closing: /^\]\s*$/ },
  { opening: /^\s*\{\s*"[^"]*"\s*:\s*\[(?=\s*\{)/, closing: /^\]\s*(,\s*"[^[\n][^[]*)?\}\s*$/ },
  { opening: /^\s*(?=\{\s*\n)/, closing: /^$/ },
];

/** Cuts a stream of JSON into the texts of its records, without parsing them, so that a bad one spoils no other. */
export function splitJson(pieces: AsyncIterable<string>, start: string): AsyncGenerator<NumberedText[]> {
  const frame = frames.find(({ opening }) => opening.test(start));
  return frame ? splitValues(pieces, frame.opening.exec(start)![0], frame.closing) : splitLines(pieces);
}

async function* splitValues(
  pieces: AsyncIterable<string>,
  opening: string,
  closing: RegExp,
): AsyncGenerator<NumberedText[]> {
  let pending = '';
  let toSkip = opening.length;
  let line = opening.split('\n').length;
  const drop = (length: number): string => {
    const text = pending.slice(0, length);
    pending = pending.slice(length);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
    return text;
  };
  for await (const piece of pieces) {
    pending += piece.slice(toSkip);
    toSkip = Math.max(0, toSkip - piece.length);
    const records: NumberedText[] = [];
    for (;;) {
      drop(/^[\s,]*/.exec(pending)![0].length);
      const length = lengthOfValue(pending);
      if ((length || pending.length) > limits.rowLength) throw rowTooLong(line);
      if (length === 0) break;
      records.push({ line, text: drop(length) });
    }
    yield records;
  }
  if (closing.test(pending)) return;
  throw refusal(`Line ${line}: the JSON is cut short, or is not one list of objects.`);
}

/** Of the object or array at the start. 0 if there is none, or it is not complete yet. */
function lengthOfValue(text: string): number {
  if (text[0] !== '{' && text[0] !== '[') return 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return 0;
}

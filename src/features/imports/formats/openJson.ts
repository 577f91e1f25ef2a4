import { readText } from '../reading/readText.js';
import type { Row } from '../reading/Table.js';
import { refusal } from '../refusal.js';
import { checkColumnCount } from './checkColumnCount.js';
import { flatten } from './flatten.js';
import type { Records, Source } from './Records.js';
import { splitJson } from './splitJson.js';
import type { NumberedText } from './splitLines.js';

/** A string, which is passed over, or a number in the place of a value. */
const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<=[:,[]\s*)-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?(?=\s*[,\]}])/g;
/** What `JSON.parse` might not give back as it is written: a fraction, an exponent, or a long run of digits. */
const fragileNumber = /[:,[]\s*-?(\d+[.eE]|\d{15})/;

/** JSON Lines, or a JSON array. The columns are the fields that any record has, so they take a pass of their own. */
export async function openJson(source: Source, start: string): Promise<Records> {
  const indexes = new Map<string, number>();
  const note = (name: string): void => {
    if (!indexes.has(name)) checkColumnCount(indexes.set(name, indexes.size).size);
  };
  let count = 0;
  for await (const records of splitJson(readText(source), start)) {
    for (const { text } of records) flatten(parse(text) ?? {}, note);
    if ((count += records.length) >= (source.rowLimit ?? Infinity)) break;
  }
  if (indexes.size === 0) throw refusal('The file holds no JSON object with a field. Each row must be one.');

  function rowOf({ line, text }: NumberedText): Row {
    const exact = fragileNumber.test(text)
      ? text.replace(stringOrNumber, (token) => (token[0] === '"' ? token : `"${token}"`))
      : text;
    const record = parse(exact);
    if (!record) return { line, cells: [text], fault: 'This is not a JSON object.' };
    const cells = new Array<string>(indexes.size).fill('');
    flatten(record, (name, value) => {
      if (indexes.has(name)) cells[indexes.get(name)!] = value;
    });
    return { line, cells };
  }
  return {
    layout: { format: 'json' },
    columns: [...indexes.keys()],
    async *read(onProgress) {
      for await (const records of splitJson(readText(source, onProgress), start)) yield records.map(rowOf);
    },
  };
}

function parse(text: string): object | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

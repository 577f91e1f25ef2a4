import type { InputFile } from '../reading/InputFile.js';
import { isGzipped } from '../reading/isGzipped.js';
import { readBytes } from '../reading/readBytes.js';
import { refusal } from '../refusal.js';

const containers = new Map([
  ['504b0304', 'excel'],
  ['50415231', 'parquet'],
] as const) as ReadonlyMap<string, 'excel' | 'parquet'>;

const unread = [
  [/^d0cf11e0/, 'an .xls workbook, or one with a password. Save it as .xlsx or CSV'],
  [/^(425a683.|fd377a58|28b52ffd|377abcaf)/, 'packed, and not with gzip. Unpack it first'],
] as const;

/** Tells a binary format by its first bytes, since a file's name may say anything. No container means text. */
export async function containerOf(
  file: InputFile,
): Promise<{ container?: 'excel' | 'parquet'; gzipped: boolean }> {
  let signature = '';
  for await (const bytes of readBytes(file)) {
    signature = bytes.toString('hex', 0, 4);
    break;
  }
  for (const [pattern, what] of unread)
    if (pattern.test(signature)) throw refusal(`${file.name} is ${what}.`);
  return { container: containers.get(signature), gzipped: await isGzipped(file) };
}

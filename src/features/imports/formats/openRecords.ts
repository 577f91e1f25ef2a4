import { readText } from '../reading/readText.js';
import { refusal } from '../refusal.js';
import { containerOf } from './containerOf.js';
import { openDelimited } from './openDelimited.js';
import { openJson } from './openJson.js';
import type { Records, Source } from './Records.js';

const sampleLength = 2 ** 15;

/** Chooses a file's format by its content. The libraries of the binary formats load only when they are needed. */
export async function openRecords(source: Source): Promise<Records> {
  const { container } = await containerOf(source.file);
  if (container === 'excel') return (await import('./openWorkbook.js')).openWorkbook(source);
  if (container === 'parquet') return (await import('./openParquet.js')).openParquet(source);
  let start = '';
  for await (const text of readText(source)) if ((start += text).length >= sampleLength) break;
  if (/^\s*\{\s*"meanderDataset"/.test(start)) {
    throw refusal('This file is a whole dataset. Load it with `meander restore`.');
  }
  const isJson = /^\s*(\{\s*["}]|\[\s*[{[\]])/.test(start);
  return isJson ? openJson(source, start) : openDelimited(source, start.slice(0, sampleLength));
}

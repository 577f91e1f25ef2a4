import { resolve } from 'node:path';

/** A path in the folder of real logs and expected answers, such as `realData('data/retail.csv.gz')`. */
export function realData(...path: string[]): string {
  const folder = process.env.MEANDER_REAL_DATA;
  if (!folder) throw new Error('Set MEANDER_REAL_DATA to the folder that holds data/ and expected/.');
  return resolve(folder, ...path);
}

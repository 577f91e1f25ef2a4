import { isDeepStrictEqual } from 'node:util';
import { aggregateLists } from '../../../engine/aggregation/aggregateLists.js';
import { kendallTau } from '../../../engine/aggregation/kendallTau.js';
import { seededRandom } from '../../../engine/random/seededRandom.js';
import type { Database } from '../../../platform/database/Database.js';
import type { ChartSpec } from '../ChartSpec.js';
import { ChartWindow } from '../ChartWindow.js';
import { findDurable } from '../findDurable.js';
import { Series } from '../Series.js';
import { bruteForce } from './bruteForce.js';
import type { Experiment } from './Experiment.js';

const WINDOWS = 5;

export interface ScanRace {
  windows: number;
  /** Of the first query, which works out whatever snapshots are missing. */
  indexingMilliseconds: number;
  /** Means over the windows. */
  milliseconds: Record<'tes' | 'bruteForce' | 'borda', number>;
  /** In how many windows TES gave exactly what brute force did. */
  equal: number;
  /** Between Borda's list and TES's, cut to the same length. Null if no window has two durable entities. */
  bordaTau: number | null;
}

/** The paper's Figure 6, on random windows that cover at least half of the log's periods. */
export async function raceScans(
  db: Database,
  { replica, seed }: Experiment,
  whole: ChartSpec,
  durability: number,
): Promise<ScanRace> {
  const spent = { indexing: 0, tes: 0, bruteForce: 0, borda: 0 };
  const timed = async <T>(name: keyof typeof spent, work: () => T | Promise<T>): Promise<T> => {
    const started = performance.now();
    const result = await work();
    spent[name] += performance.now() - started;
    return result;
  };
  await timed('indexing', async () => {
    await findDurable(db, replica, whole, durability);
    await (await Series.open(replica, whole)).charts();
  });

  const random = seededRandom(seed);
  const { period, timeZone, first, end, periods } = whole.window;
  const trim = (): number => Math.floor((random() * periods) / 4);
  const taus: number[] = [];
  let equal = 0;
  for (let round = 0; round < WINDOWS; round++) {
    const spec = { ...whole, window: new ChartWindow(period, timeZone, first + trim(), end - trim()) };
    const scanned = await timed('tes', () => findDurable(db, replica, spec, durability));
    const counted = await timed('bruteForce', () => bruteForce(replica, spec, durability));
    const borda = await timed('borda', async () => {
      const series = await Series.open(replica, spec);
      const lists = (await series.charts()).map(({ codes }) =>
        codes.map((code) => series.target.dictionary.keys[code]),
      );
      return aggregateLists(lists, 'BORDA', spec.k, scanned.length);
    });
    if (isDeepStrictEqual(scanned, counted)) equal++;
    const tau = kendallTau(
      scanned.map(({ key }) => key),
      borda.map(({ key }) => key),
    );
    if (tau !== null) taus.push(tau);
  }
  return {
    windows: WINDOWS,
    indexingMilliseconds: spent.indexing,
    milliseconds: {
      tes: spent.tes / WINDOWS,
      bruteForce: spent.bruteForce / WINDOWS,
      borda: spent.borda / WINDOWS,
    },
    equal,
    bordaTau: taus.length > 0 ? taus.reduce((a, b) => a + b) / taus.length : null,
  };
}

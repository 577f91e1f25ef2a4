import { aggregateLists } from '../engine/aggregation/aggregateLists.js';
import { kendallTau } from '../engine/aggregation/kendallTau.js';
import type { Chart } from '../engine/durable/Chart.js';
import { chartPeriods, type ChartTask } from '../engine/durable/chartPeriods.js';
import { type DayIndexing, indexDays, type IndexedDay } from '../engine/durable/indexDays.js';
import { featureMatrix } from '../engine/neighbours/featureMatrix.js';
import { kMeans } from '../engine/neighbours/kMeans.js';
import { preferenceMatrix } from '../engine/neighbours/preferenceMatrix.js';
import { similarRows } from '../engine/neighbours/similarRows.js';
import type { SparseMatrix } from '../engine/neighbours/SparseMatrix.js';
import { seededRandom } from '../engine/random/seededRandom.js';
import { localTimeIn } from './localTimeIn.js';

/** The tasks of charts and similarity. */
export const chartTasks = {
  chartPeriods(task: ChartTask, periods: number[][], timeZone: string): Chart[] {
    return chartPeriods(task, periods, localTimeIn(timeZone));
  },
  indexDays(indexing: DayIndexing, timeZone: string): Map<number, IndexedDay> {
    return indexDays(indexing, localTimeIn(timeZone));
  },
  /** Takes the rows by key, so that the order of the log does not matter. */
  kMeans(matrix: SparseMatrix, k: number, keys: string[], seed: number): Int32Array {
    const order = keys.map((_, row) => row).sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
    return kMeans(matrix, k, order, seededRandom(seed));
  },
  aggregateLists,
  featureMatrix,
  kendallTau,
  preferenceMatrix,
  similarRows,
};

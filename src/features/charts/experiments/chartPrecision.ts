import { aggregateLists } from '../../../engine/aggregation/aggregateLists.js';
import { periodsNeeded } from '../../../engine/durable/periodsNeeded.js';
import { scanTopK } from '../../../engine/durable/scanTopK.js';
import { toRuns } from '../../../engine/durable/toRuns.js';
import { listMetrics } from '../../../engine/evaluation/listMetrics.js';
import type { Replica } from '../../live/Replica.js';
import type { ChartSpec } from '../ChartSpec.js';
import { Series } from '../Series.js';

/** The paper looks at five years. */
const LOOK_BACK = 5;
const MOST_TRIALS = 200;

export interface ChartPrecision {
  lookBack: number;
  /** The average precision of the chart before each period. */
  periods: { label: string; averagePrecision: number }[];
  methods: { method: string; map: number }[];
}

/** The paper's Figure 5: how well earlier charts foretell each period's top k. Empty periods are passed over. */
export async function chartPrecision(
  replica: Replica,
  spec: ChartSpec,
  durability: number,
): Promise<ChartPrecision | null> {
  const { k, window } = spec;
  const series = await Series.open(replica, spec);
  const { dictionary } = series.target;
  const charts = (await series.charts())
    .map(({ codes }, index) => ({ codes, period: series.periods[index].period }))
    .filter(({ codes }) => codes.length > 0);
  const trials = charts
    .map((chart, index) => ({
      ...chart,
      past: charts.slice(Math.max(0, index - LOOK_BACK), index).map(({ codes }) => codes),
    }))
    .slice(1)
    .slice(-MOST_TRIALS);
  if (trials.length === 0) return null;

  const durable = (past: number[][]): number[] => {
    const runs = toRuns(past.map((codes, period) => ({ period, members: codes.toSorted((a, b) => a - b) })));
    return [...scanTopK(runs, past.length, periodsNeeded(durability, past.length)).periods]
      .sort(([a, inA], [b, inB]) => inB - inA || dictionary.compareKeys(a, b))
      .map(([code]) => code);
  };
  const joined = (method: Parameters<typeof aggregateLists>[1]) => (past: number[][]) => {
    const lists = past.map((codes) => codes.map((code) => dictionary.keys[code]));
    return aggregateLists(lists, method, k, k).map(({ key }) => dictionary.codeOf(key));
  };
  const precisions = Object.entries({
    'the chart before': (past: number[][]) => past.at(-1)!,
    'durable top k': durable,
    Borda: joined('BORDA'),
    'median rank': joined('MEDIAN'),
    MC4: joined('MC4'),
  }).map(([method, foretell]) => ({
    method,
    each: trials.map(({ past, codes }) => listMetrics(foretell(past), new Set(codes), k).map),
  }));

  return {
    lookBack: LOOK_BACK,
    periods: trials.map(({ period }, index) => ({
      label: window.calendar.labelOf(period),
      averagePrecision: precisions[0].each[index],
    })),
    methods: precisions.map(({ method, each }) => ({
      method,
      map: each.reduce((a, b) => a + b) / each.length,
    })),
  };
}

import type { Chart } from '../../engine/durable/Chart.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkKey } from '../entities/checkKey.js';
import type { Caller } from '../keys/Caller.js';
import { type Named, namedAt } from '../live/namedAt.js';
import type { Replica } from '../live/Replica.js';
import { type Aggregation, aggregate, type AggregationRequest } from './aggregate.js';
import type { ChartSpec } from './ChartSpec.js';
import type { ChartWindow } from './ChartWindow.js';
import { type ChartDraft, checkChart } from './checkChart.js';
import { permittedChart } from './permittedChart.js';
import { retryOnLoss } from './retryOnLoss.js';
import { Series } from './Series.js';

interface Dated {
  label: string;
  from: () => Date;
  to: () => Date;
}

/** Whatever is a function here costs nothing until it is called. */
export interface Charts {
  window: ChartWindow;
  /** Null unless they are personal. */
  similarUsers: number | null;
  /** Refuses charts that hold more than `most` entries together. */
  list(most?: number): (Dated & { entries: (Named & { rank: number; score: number })[] })[];
  history(key: string): (Dated & { rank: number | null; score: number | null })[];
  join(request: AggregationRequest): Promise<Aggregation[]>;
}

const empty: Chart = { codes: [], scores: [] };

/** The top k of every period of a window, the empty ones too. */
export async function listCharts(replica: Replica, caller: Caller, input: ChartDraft): Promise<Charts> {
  const spec = permittedChart(caller, replica, checkChart(replica.configuration.dataset, input));
  return retryOnLoss(() => chartsUnlessLost(replica, spec));
}

async function chartsUnlessLost(replica: Replica, spec: ChartSpec): Promise<Charts | null> {
  const { window, domain, k } = spec;
  const series = await Series.open(replica, spec);
  const filled = await series.charts();
  if (filled.some(({ codes }) => series.hasLost(codes))) return null;

  const charts = new Array<Chart>(window.periods).fill(empty);
  series.periods.forEach(({ period }, index) => (charts[period - window.first] = filled[index]));
  const named = (code: number): Named => namedAt(replica, domain, code);
  const nameOf = (offset: number): Dated => ({
    label: window.calendar.labelOf(window.first + offset),
    from: () => window.startOf(window.first + offset),
    to: () => window.startOf(window.first + offset + 1),
  });

  return {
    window,
    similarUsers: spec.personal && series.peers.length,
    list(most = Infinity) {
      const places = filled.reduce((sum, { codes }) => sum + codes.length, 0);
      if (places > most) {
        const message = `An answer lists at most ${most} entries, not ${places}. Shorten the window, or lower "k".`;
        throw new MeanderError('LIMIT_EXCEEDED', message, ['input', 'k']);
      }
      return charts.map(({ codes, scores }, offset) => ({
        ...nameOf(offset),
        entries: codes.map((code, place) => ({ ...named(code), rank: place + 1, score: scores[place] })),
      }));
    },
    history(key) {
      checkKey(key, ['key']);
      const code = replica.catalogue.codeOf(domain, key);
      return charts.map(({ codes, scores }, offset) => {
        const place = codes.indexOf(code);
        return { ...nameOf(offset), rank: place < 0 ? null : place + 1, score: scores[place] ?? null };
      });
    },
    join: (request) =>
      aggregate(
        replica.compute,
        filled.map(({ codes }) => codes.map(named)),
        k,
        request,
      ),
  };
}

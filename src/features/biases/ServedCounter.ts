import type { Logger } from 'pino';
import type { Database } from '../../platform/database/Database.js';
import { addServedCounts } from './store/addServedCounts.js';

const FLUSH_MILLISECONDS = 1000;

/** Counts the results that saved biases bring in, and stores the sums now and then rather than at each request. */
export class ServedCounter {
  private counts = new Map<number, Map<string, number>>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly db: Database,
    private readonly log: Logger,
  ) {}

  add(datasetId: number, bias: string, results: number): void {
    if (results === 0) return;
    const counts = this.counts.get(datasetId) ?? new Map<string, number>();
    this.counts.set(datasetId, counts.set(bias, (counts.get(bias) ?? 0) + results));
    this.timer ??= setTimeout(() => void this.flush(), FLUSH_MILLISECONDS);
  }

  async flush(): Promise<void> {
    const { counts } = this;
    clearTimeout(this.timer);
    [this.counts, this.timer] = [new Map<number, Map<string, number>>(), undefined];
    try {
      for (const [datasetId, byBias] of counts) await addServedCounts(this.db, datasetId, byBias);
    } catch (error) {
      this.log.warn({ err: error }, 'Cannot store how many results biases have served.');
    }
  }
}

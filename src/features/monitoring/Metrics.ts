import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Compute } from '../../compute/Compute.js';
import type { Database } from '../../platform/database/Database.js';
import type { LiveDatasets } from '../live/LiveDatasets.js';
import type { Result } from '../recommendations/Ranking.js';
import { probeStore } from './probeStore.js';

const buckets = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];
const sources = ['MODEL', 'FALLBACK', 'PINNED'] as const;

/**
 * This server's figures for Prometheus. A label is a route, an error code or a loaded dataset, never text that a
 * caller chose. Whatever can wait for a scrape is worked out then.
 */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    ...this.named('request_duration_seconds', 'From the headers of a request to its answer.', 'route'),
    buckets,
  });
  private readonly errors = new Counter(this.named('request_errors_total', 'Answers with an error.', 'code'));
  private readonly rankings = new Histogram({
    ...this.named('ranking_duration_seconds', 'The time to rank, with any wait for a graph.', 'dataset'),
    buckets,
  });
  private readonly results = new Counter(this.named('results_total', 'Results served.', 'dataset', 'source'));
  private readonly graphBytes = new Gauge(this.named('graph_bytes', 'The memory of graphs.', 'dataset'));
  private readonly jobs = new Gauge(this.named('jobs', 'Unfinished jobs, on all servers.', 'state'));
  private readonly databaseUp = new Gauge(this.named('database_up', '1 if the database answers.'));
  /** By dataset and source, since the last scrape. */
  private readonly served = new Map<string, Record<Result['source'], number>>();

  constructor(
    private readonly db: Database,
    private readonly live: LiveDatasets,
    compute: Compute,
  ) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.watch(
      'freshness_lag_seconds',
      'Since the stalest loaded dataset was last level with its log.',
      () => live.lagSeconds,
    );
    this.watch('graph_budget_bytes', 'The memory that graphs may take.', () => compute.memory.bytes);
    this.watch('compute_queue_depth', 'Queries and builds that wait for a thread.', () => compute.queueDepth);
  }

  get contentType(): string {
    return this.registry.contentType;
  }

  /** Adds a gauge that is read at each scrape. */
  watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }

  countRequest(route: string, milliseconds: number, codes: Iterable<string> = []): void {
    this.requests.observe({ route }, milliseconds / 1000);
    for (const code of codes) this.errors.inc({ code });
  }

  countRanking(dataset: string, milliseconds: number, results: readonly Result[]): void {
    this.rankings.observe({ dataset }, milliseconds / 1000);
    let counts = this.served.get(dataset);
    if (!counts) this.served.set(dataset, (counts = { MODEL: 0, FALLBACK: 0, PINNED: 0 }));
    for (const { source } of results) counts[source]++;
  }

  async report(): Promise<string> {
    const jobs = await probeStore.countJobs(this.db);
    this.databaseUp.set(jobs ? 1 : 0);
    this.jobs.reset();
    for (const [state, count] of Object.entries(jobs ?? {})) this.jobs.set({ state }, count);

    this.graphBytes.reset();
    const loaded = new Set<string>();
    for (const { configuration, graphs } of this.live.replicas) {
      const dataset = configuration.dataset.name;
      loaded.add(dataset);
      this.graphBytes.inc(
        { dataset },
        [...graphs.values()].reduce((sum, { bytes }) => sum + bytes, 0),
      );
    }
    for (const [dataset, counts] of this.served) {
      for (const source of sources) {
        this.results.inc({ dataset, source }, counts[source]);
        counts[source] = 0;
      }
      if (!loaded.has(dataset)) this.forget(dataset);
    }
    return this.registry.metrics();
  }

  private forget(dataset: string): void {
    this.served.delete(dataset);
    this.rankings.remove({ dataset });
    for (const source of sources) this.results.remove({ dataset, source });
  }

  private named(
    name: string,
    help: string,
    ...labelNames: string[]
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
    return { name: `meander_${name}`, help, labelNames, registers: [this.registry] };
  }
}

import { type Run, toRuns } from '../../engine/durable/toRuns.js';
import type { Database } from '../../platform/database/Database.js';
import type { ChartWindow } from './ChartWindow.js';
import type { Series } from './Series.js';
import { snapshotStore } from './store/snapshotStore.js';

/** A window's runs of ids, from the database. Periods whose stamps differ there are worked out again, and saved. */
export async function storedRuns(
  db: Database,
  datasetId: number,
  series: Series,
  window: ChartWindow,
): Promise<Run[]> {
  if (series.periods.length === 0) return [];
  const snapshots = new Map<number, { period: number; members: readonly number[]; stamp: number }>();
  for (const { first, members, stamps } of await snapshotStore.read(db, series.digest, window))
    stamps.forEach((stamp, offset) =>
      snapshots.set(first + offset, { period: first + offset, members, stamp }),
    );

  const stale = series.periods.filter(({ period, stamp }) => snapshots.get(period)?.stamp !== stamp);
  if (stale.length > 0) {
    const charts = await series.charts(stale);
    stale.forEach(({ period, stamp }, index) => {
      snapshots.set(period, { period, members: series.membersOf(charts[index]), stamp });
    });
    // A run beside a stale period may be what is left of one that it split.
    const touched = new Set(stale.flatMap(({ period }) => [period - 1, period, period + 1]));
    const changed = toRuns([...snapshots.values()].sort((a, b) => a.period - b.period)).flatMap((run) => {
      const periods = Array.from({ length: run.end - run.first }, (_, offset) => run.first + offset);
      const stamps = periods.map((period) => snapshots.get(period)!.stamp);
      return periods.some((period) => touched.has(period)) ? [{ ...run, stamps }] : [];
    });
    await snapshotStore.write(db, datasetId, series.digest, changed);
  }
  return toRuns(series.periods.map(({ period }) => snapshots.get(period)!));
}

import { periodsNeeded } from '../../engine/durable/periodsNeeded.js';
import { scanTopK } from '../../engine/durable/scanTopK.js';
import { type Run, toRuns } from '../../engine/durable/toRuns.js';
import type { Database } from '../../platform/database/Database.js';
import type { Replica } from '../live/Replica.js';
import type { ChartSpec } from './ChartSpec.js';
import { retryOnLoss } from './retryOnLoss.js';
import { Series } from './Series.js';
import { storedRuns } from './storedRuns.js';

export interface Durable {
  code: number;
  key: string;
  periods: number;
}

/**
 * The entities in the top k for at least a share of the periods, most periods first, then by key. With a database, the
 * snapshots are read from it and kept there, but for a personal chart, whose similar users change with every write.
 */
export function findDurable(
  db: Database | null,
  replica: Replica,
  spec: ChartSpec,
  durability: number,
): Promise<Durable[]> {
  return retryOnLoss(() => durableUnlessLost(db, replica, spec, durability));
}

async function durableUnlessLost(
  db: Database | null,
  replica: Replica,
  spec: ChartSpec,
  durability: number,
): Promise<Durable[] | null> {
  const { window } = spec;
  const series = await Series.open(replica, spec);
  const runs =
    db && !spec.personal
      ? await storedRuns(db, replica.configuration.dataset.id, series, window)
      : await runsInMemory(series);
  const { periods } = scanTopK(runs, window.end, periodsNeeded(durability, window.periods));

  const { keys, compareKeys } = series.target.dictionary;
  const durable = [...periods].map(([id, periods]) => {
    const code = series.target.codeOf(id);
    return { code, key: keys[code], periods };
  });
  if (series.hasLost(durable.map(({ code }) => code))) return null;
  return durable.sort((a, b) => b.periods - a.periods || compareKeys(a.code, b.code));
}

async function runsInMemory(series: Series): Promise<Run[]> {
  const charts = await series.charts();
  return toRuns(
    series.periods.map(({ period }, index) => ({ period, members: series.membersOf(charts[index]) })),
  );
}

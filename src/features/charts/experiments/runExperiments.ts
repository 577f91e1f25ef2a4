import type { PeriodName } from '../../../engine/durable/calendars.js';
import type { Database } from '../../../platform/database/Database.js';
import { limits } from '../../../platform/limits.js';
import { checkRange } from '../../checks/checkRange.js';
import type { Replica } from '../../live/Replica.js';
import { requireRole } from '../../similarity/requireRole.js';
import type { ChartWindow } from '../ChartWindow.js';
import { checkChart } from '../checkChart.js';
import { checkChartSize } from '../checkChartSize.js';
import { checkDurability } from '../checkDurability.js';
import { DayIndex } from '../DayIndex.js';
import { spanOf } from '../spanOf.js';
import { type ChartPrecision, chartPrecision } from './chartPrecision.js';
import type { Experiment } from './Experiment.js';
import { type PersonalPrecision, personalPrecision } from './personalPrecision.js';
import { raceScans, type ScanRace } from './raceScans.js';
import { type SimilarUserAccuracy, similarUserAccuracy } from './similarUserAccuracy.js';

/** Unless one is given, the period is the longest of which this many have events. */
const ENOUGH_PERIODS = 10;

export interface ExperimentOptions extends Pick<Experiment, 'sample' | 'clusters' | 'seed'> {
  domain?: string;
  period?: PeriodName;
  k: number;
  durability: number;
}

/** A part is null where the log lacks what it needs: users, times, or a second period. */
export interface ExperimentReport {
  similarUsers: SimilarUserAccuracy | null;
  charts: {
    period: PeriodName;
    periods: number;
    precision: ChartPrecision | null;
    personal: PersonalPrecision | null;
    race: ScanRace;
  } | null;
}

/** The experiments of section 6 of Suganya Devi et al. */
export async function runExperiments(
  db: Database,
  replica: Replica,
  options: ExperimentOptions,
): Promise<ExperimentReport> {
  const { dataset } = replica.configuration;
  const { domain, k, durability } = options;
  checkChartSize(1, k, [], 'period');
  checkDurability(durability, []);
  checkRange(options.sample, { min: 1, max: limits.keysPerList, whole: true }, ['sample']);
  checkRange(options.clusters, { min: 1, max: limits.clusters, whole: true }, ['clusters']);
  checkRange(options.seed, { min: 0, max: 2 ** 31 - 1, whole: true }, ['seed']);
  const roles =
    dataset.userDomain !== null && dataset.itemDomain !== null
      ? { users: requireRole(dataset, 'user', []), items: requireRole(dataset, 'item', []) }
      : null;
  const experiment = { ...options, replica, roles };

  const span = options.period ? await spanOf(replica, options.period) : await chooseSpan(replica);
  if (!span) return { similarUsers: await similarUserAccuracy(experiment), charts: null };
  const periods = Math.min(span.periods, limits.chartPeriods, Math.floor(limits.chartPlaces / k));
  const { period, to } = span;
  const spec = checkChart(dataset, { domain, period, from: span.startOf(span.end - periods), to, k }, []);
  // First, while no chart is in memory.
  const race = await raceScans(db, experiment, spec, durability);
  const precision = await chartPrecision(replica, spec, durability);
  const personal = await personalPrecision(experiment, spec);
  return {
    similarUsers: await similarUserAccuracy(experiment),
    charts: { period, periods, precision, personal, race },
  };
}

async function chooseSpan(replica: Replica): Promise<ChartWindow | null> {
  for (const period of ['YEAR', 'QUARTER', 'MONTH', 'WEEK'] as const) {
    const span = await spanOf(replica, period);
    if (span && (await DayIndex.of(replica)).periodsIn(span).length >= ENOUGH_PERIODS) return span;
  }
  return spanOf(replica, 'DAY');
}

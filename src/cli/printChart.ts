import { DateTime } from 'luxon';
import type { PeriodName } from '../engine/durable/calendars.js';
import type { ChartWindow } from '../features/charts/ChartWindow.js';
import { type ChartDraft, checkChart, type PersonalDraft } from '../features/charts/checkChart.js';
import { durableTopK } from '../features/charts/durableTopK.js';
import { listCharts } from '../features/charts/listCharts.js';
import { spanOf } from '../features/charts/spanOf.js';
import type { EntityRef } from '../features/entities/EntityRef.js';
import { operator } from '../features/keys/operator.js';
import type { Named } from '../features/live/namedAt.js';
import type { Replica } from '../features/live/Replica.js';
import type { Database } from '../platform/database/Database.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { counted } from './counted.js';
import { formatTable } from './formatTable.js';
import { withReplica } from './withReplica.js';

export interface ChartOptions extends Partial<PersonalDraft> {
  dataset: string;
  domain?: string;
  period?: PeriodName;
  from?: string;
  to?: string;
  k: number;
  durability?: number;
  history?: string;
  aggregate?: boolean;
  json?: boolean;
}

type Row = Record<string, string | number | null>;

const personalFlags = ['mix', 'neighbours', 'clusters', 'searched', 'bought'] as const;

export async function printChart(where: EntityRef[], options: ChartOptions): Promise<void> {
  const stray = personalFlags.find((flag) => options[flag] !== undefined);
  if (stray && options.user === undefined)
    throw new MeanderError('BAD_USER_INPUT', `--${stray} needs --user.`);

  const { window, rows } = await withReplica(options.dataset, async (replica, db) => {
    const draft = await draftOf(replica, where, options);
    const { window } = checkChart(replica.configuration.dataset, draft);
    return { window, rows: await rowsOf(db, replica, draft, options) };
  });
  const { from, to, periods, widened } = window;
  if (options.json)
    return console.log(JSON.stringify({ window: { from, to, periods, widened }, results: rows }, null, 2));

  console.error(describeWindow(window));
  if (rows.length === 0) return console.error('No results.');
  const names = Object.keys(rows[0]).filter(
    (name) => name !== 'label' || rows.some(({ label }) => label !== null),
  );
  const text = (cell: Row[string]): string =>
    typeof cell === 'number' ? String(Number.isInteger(cell) ? cell : Number(cell.toFixed(4))) : (cell ?? '');
  console.log(formatTable([names, ...rows.map((row) => names.map((name) => text(row[name])))]));
}

async function draftOf(replica: Replica, where: EntityRef[], options: ChartOptions): Promise<ChartDraft> {
  const { domain, period = 'MONTH', k, user } = options;
  const zone = replica.configuration.dataset.timeZone;
  const span = await spanOf(replica, period);
  if (!span) console.error('The log has no event with a time.');
  const [from, to] = (['from', 'to'] as const).map((flag) => {
    const text = options[flag];
    if (text === undefined) return undefined;
    const time = DateTime.fromISO(text, { zone });
    if (time.isValid && /^\d{4}(-|$)/.test(text)) return time.toJSDate();
    const message = `--${flag} takes a year, date or time, such as 2020, 2020-03-01 or 2020-03-01T18:00Z, not "${text}".`;
    throw new MeanderError('BAD_USER_INPUT', message);
  });
  // A window that lies beyond the log is one period long.
  const start = from ?? new Date(Math.min(+(span?.from ?? new Date()), to ? +to - 1 : Infinity));
  const end = to ?? new Date(Math.max(+(span?.to ?? start), +start + 1));
  return {
    domain,
    period,
    from: start,
    to: end,
    k,
    where,
    personal: user === undefined ? null : { ...options, user },
  };
}

async function rowsOf(
  db: Database,
  replica: Replica,
  draft: ChartDraft,
  options: ChartOptions,
): Promise<Row[]> {
  const { durability, history, aggregate, k } = options;
  const named = ({ key, entity }: Named): Row => ({ key, label: entity().label });
  if (durability !== undefined) {
    const results = await durableTopK(db, replica, operator, { ...draft, durability });
    return results.map((result) => ({ ...named(result), periods: result.periods }));
  }
  const charts = await listCharts(replica, operator, draft);
  if (charts.similarUsers === 0) console.error('The user has no similar users.');
  if (history !== undefined)
    return charts.history(history).map(({ label, rank, score }) => ({ period: label, rank, score }));
  if (aggregate) {
    return (await charts.join({ first: k })).flatMap(({ method, results }) =>
      results.map((result, place) => ({ method, rank: place + 1, ...named(result), score: result.score })),
    );
  }
  return charts
    .list()
    .flatMap(({ label, entries }) =>
      entries.map((entry) => ({ period: label, rank: entry.rank, ...named(entry), score: entry.score })),
    );
}

function describeWindow({ calendar, first, end, periods, period, timeZone, widened }: ChartWindow): string {
  const range = `${counted(periods, period.toLowerCase())}, ${calendar.labelOf(first)} to ${calendar.labelOf(end - 1)} (${timeZone})`;
  return widened ? `${range}. The window cut a period, which is taken whole.` : `${range}.`;
}

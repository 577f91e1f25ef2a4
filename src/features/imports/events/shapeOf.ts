import { foldName } from '../reading/foldName.js';
import type { OpenLog } from './openLog.js';

/** All that decides which event a row becomes. Two imports of one shape recognise each other's rows. */
export interface LogShape {
  /** Sorted. */
  domains: string[];
  /** The column behind each domain and role. */
  columns: string[];
  /** Null without times. */
  clock: { zone: string; order: string | null } | null;
  /** Rows without times are matched only as a whole file, so it matters which were chosen. */
  where: string[];
}

export function shapeOf({ plan, times, timeZone, reading }: OpenLog): LogShape {
  const { time, weight, id, type, rating } = plan.roles;
  const domains = plan.domains.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const format = times?.format;
  return {
    domains: domains.map(({ name }) => name),
    columns: [...domains.map(({ column }) => column), time, weight, id, type, rating].map((column) =>
      foldName(column?.name ?? ''),
    ),
    clock: format ? { zone: timeZone, order: format.endsWith('-first') ? format : null } : null,
    where: format ? [] : (reading.options.where ?? []),
  };
}

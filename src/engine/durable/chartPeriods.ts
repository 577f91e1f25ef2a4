import { type EventTable, isRemoved, NONE } from '../log/EventTable.js';
import type { ToLocal } from '../log/timeCodes.js';
import { topTargets } from '../ranking/topTargets.js';
import type { Chart } from './Chart.js';
import { columnReader, type LazyColumn } from './columnReader.js';
import { Tally } from './Tally.js';

/** Multipliers by type id, where 0 is no type. A type that is missing does not count. */
export type TypeWeights = ReadonlyMap<number, number>;

export interface ChartTask {
  table: EventTable;
  /** Links each event to the one before it on its day. */
  previous: Int32Array;
  target: LazyColumn;
  /** Of the target's codes, for ties. */
  keys: readonly string[];
  hidden: ReadonlySet<number>;
  where: { column: LazyColumn; code: number }[];
  typeWeights: TypeWeights;
  k: number;
  /** For a personal chart: the column of users, the similar ones, what counts as their choice, and its share. */
  peers: { codes: Int32Array; users: ReadonlySet<number>; typeWeights: TypeWeights; mix: number } | null;
  /** The column of users. A period that some of them made, but fewer than `least`, has an empty chart. */
  crowd?: { codes: Int32Array; least: number };
}

/**
 * The top k of each period, given as the latest event of each of its days. A score is the summed weight. In a personal
 * chart it mixes that with the number of peers who chose the entity, each over the period's greatest.
 * Costs a step per event of these periods.
 */
export function chartPeriods(task: ChartTask, periods: readonly number[][], toLocal: ToLocal): Chart[] {
  const { table, previous, keys, hidden, typeWeights, peers, crowd } = task;
  const target = columnReader(table, task.target, toLocal);
  const filters = task.where.map(({ column, code }) => ({
    reader: columnReader(table, column, toLocal),
    code,
  }));
  const [weights, choosers, mixed] = [keys.length, peers ? keys.length : 0, peers ? keys.length : 0].map(
    (size) => new Tally(size),
  );
  const [choices, users] = [new Set<number>(), new Set<number>()];

  const count = (code: number, share: number, event: number): void => {
    if (hidden.size > 0 && hidden.has(code)) return;
    const typeId = table.typeIds[event];
    weights.add(code, share * table.weights[event] * (typeWeights.get(typeId) ?? 0));
    if (crowd && users.size < crowd.least && crowd.codes[event] !== NONE && typeWeights.get(typeId))
      users.add(crowd.codes[event]);
    if (!peers?.users.has(peers.codes[event]) || !peers.typeWeights.get(typeId)) return;
    const choice = peers.codes[event] * keys.length + code;
    if (!choices.has(choice)) choosers.add(code, 1);
    choices.add(choice);
  };
  const passes = (event: number): boolean => {
    for (const { reader, code } of filters) if (!reader.has(event, code)) return false;
    return !isRemoved(table, event);
  };

  return periods.map((days) => {
    for (const each of [weights, choosers, mixed, choices, users]) each.clear();
    for (const latest of days) {
      for (let event = latest; event !== NONE; event = previous[event])
        if (passes(event)) target.forEach(event, count);
    }
    if (crowd && users.size > 0 && users.size < crowd.least) return { codes: [], scores: [] };
    if (!peers) return topOf(weights, task);
    addShares(mixed, weights, 1 - peers.mix);
    addShares(mixed, choosers, peers.mix);
    return topOf(mixed, task);
  });
}

function addShares(into: Tally, { met, sums, greatest }: Tally, part: number): void {
  for (const code of met) into.add(code, (part * sums[code]) / greatest);
}

function topOf({ met, sums }: Tally, { k, keys }: ChartTask): Chart {
  const scores = new Float64Array(met.length).map((_, index) => sums[met[index]]);
  const top = topTargets(scores, k, {
    isEligible: () => true,
    compareKeys: (a, b) => (keys[met[a]] < keys[met[b]] ? -1 : 1),
  });
  return { codes: top.map((index) => met[index]), scores: top.map((index) => scores[index]) };
}

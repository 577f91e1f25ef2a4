import { NONE } from '../log/EventTable.js';

const LEAST_COVER = 0.9;
/** Of the events that the commonest value overall misses, the share that the targets' own values must account for. */
const LEAST_GAIN = 0.8;

/**
 * Whether an event's target nearly determines its value. A target's first event agrees with itself whatever the
 * column holds, so only its further events count.
 */
export function followsFrom(values: Int32Array, targets: Int32Array, events: readonly number[]): boolean {
  const byTarget = new Map<number, number[]>();
  for (const event of events) {
    if (values[event] === NONE) continue;
    if (byTarget.get(targets[event])?.push(event) === undefined) byTarget.set(targets[event], [event]);
  }
  const commonestCount = (group: readonly number[]): number => {
    const counts = new Map<number, number>();
    for (const event of group) counts.set(values[event], (counts.get(values[event]) ?? 0) + 1);
    return [...counts.values()].reduce((most, count) => Math.max(most, count), 0);
  };
  const groups = [...byTarget.values()].filter((group) => group.length > 1);
  const all = groups.flat();
  if (all.length === 0) return false;
  const agreeing = groups.reduce((sum, group) => sum + commonestCount(group) - 1, 0);
  const cover = agreeing / (all.length - groups.length);
  const base = commonestCount(all) / all.length;
  return cover > LEAST_COVER && cover - base > LEAST_GAIN * (1 - base);
}

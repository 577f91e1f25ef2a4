/** The periods from one change of the top k up to the next. */
export interface Run {
  first: number;
  /** Exclusive. */
  end: number;
  /** Ascending. */
  members: readonly number[];
}

/** Joins consecutive periods that have the same members. The periods ascend, and so do each one's members. */
export function toRuns(snapshots: Iterable<{ period: number; members: readonly number[] }>): Run[] {
  const runs: Run[] = [];
  for (const { period, members } of snapshots) {
    const last = runs.at(-1);
    if (last?.end === period && isSame(last.members, members)) last.end++;
    else runs.push({ first: period, end: period + 1, members });
  }
  return runs;
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a === b || (a.length === b.length && a.every((member, index) => member === b[index]));
}

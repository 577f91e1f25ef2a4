import type { Run } from './toRuns.js';

export interface Scan {
  /** For each durable member, all the periods in which it is in the top k. */
  periods: Map<number, number>;
  /** The runs that were read before no other member could qualify. */
  runsScanned: number;
}

/**
 * Top-k Event Scanning (Suganya Devi et al., section 5.1.1): the members of at least `needed` periods. The runs ascend
 * within a window that stops before `windowEnd`, and a period outside them is empty. Costs a step per member of a run.
 */
export function scanTopK(runs: readonly Run[], windowEnd: number, needed: number): Scan {
  const candidates = new Map<number, number>();
  const results = new Map<number, number>();
  let runsScanned = 0;

  for (const { first, end, members } of runs) {
    const admits = windowEnd - first >= needed;
    if (!admits) {
      for (const [member, count] of candidates)
        if (count + windowEnd - first < needed) candidates.delete(member);
      if (candidates.size === 0) break;
    }
    runsScanned++;
    for (const member of members) {
      const before = results.get(member) ?? candidates.get(member);
      if (before === undefined && !admits) continue;
      const count = (before ?? 0) + end - first;
      if (count >= needed) candidates.delete(member);
      (count >= needed ? results : candidates).set(member, count);
    }
  }

  // The paper stops here, knowing who is durable but not for how long.
  for (const { first, end, members } of results.size > 0 ? runs.slice(runsScanned) : []) {
    for (const member of members) {
      const count = results.get(member);
      if (count !== undefined) results.set(member, count + end - first);
    }
  }
  return { periods: results, runsScanned };
}

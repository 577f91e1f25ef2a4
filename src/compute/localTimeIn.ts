import { LRUCache } from 'lru-cache';
import { Info } from 'luxon';
import { DAY } from '../engine/log/DayCounts.js';
import type { ToLocal } from '../engine/log/timeCodes.js';

const MINUTE = 60_000;

const byZone = new LRUCache<string, ToLocal>({ max: 64, memoMethod: (name) => converterFor(name) });

export function localTimeIn(timeZone: string): ToLocal {
  return byZone.memo(timeZone);
}

/** Asking a zone for its offset is slow, so it is asked per day, and per time only on a day when the offset changes. */
function converterFor(name: string): ToLocal {
  const zone = Info.normalizeZone(name);
  const steadyOffsets = new Map<number, number | null>();
  return (time) => {
    const day = Math.floor(time / DAY);
    let offset = steadyOffsets.get(day);
    if (offset === undefined) {
      const [first, last] = [zone.offset(day * DAY), zone.offset((day + 1) * DAY - 1)];
      if (steadyOffsets.size > 100_000) steadyOffsets.clear();
      steadyOffsets.set(day, (offset = first === last ? first : null));
    }
    return time + (offset ?? zone.offset(time)) * MINUTE;
  };
}

import type { Observations } from '../engine/graph/Observations.js';
import { timeCodes } from '../engine/log/timeCodes.js';
import type { TimePartName } from '../engine/log/timeParts.js';
import { localTimeIn } from './localTimeIn.js';

/** Observations whose time domains are only named, so that the thread that builds the graph works them out. */
export type PendingObservations = Observations<Int32Array | TimePartName>;

export function withTimeCodes(observations: PendingObservations, timeZone: string): Observations {
  const columns = observations.columns.map((column) => {
    if (!column) return null;
    const { codes, lists } = column;
    return {
      codes: typeof codes === 'string' ? timeCodes(observations.events, codes, localTimeIn(timeZone)) : codes,
      lists,
    };
  });
  return { ...observations, columns };
}

import type { LiveGraph } from '../live/LiveGraph.js';
import type { Replica } from '../live/Replica.js';
import { buildsQuickly } from './buildsQuickly.js';
import { leaveIfNoRoom } from './leaveIfNoRoom.js';
import { retryTime } from './retryTime.js';

interface Served {
  present: number | null;
  /** When it may next try to catch up. Never, while it is doing so. */
  moveAt: number;
}

const servedIn = new WeakMap<Replica, Served>();

/**
 * The time from which a replica's decays and windows count. When the log's present moves, this stays behind until the
 * graphs that depend on it are built anew, so that queries do not wait for them. The old ones follow writes meanwhile.
 */
export function servedPresent(replica: Replica): number | null {
  const present = replica.events.present();
  let served = servedIn.get(replica);
  if (!served) servedIn.set(replica, (served = { present, moveAt: 0 }));
  if (served.present === present) return present;

  const built = datedGraphs(replica).filter((graph) => graph.built);
  if (present === null || served.present === null || built.length === 0 || buildsQuickly(replica)) {
    servedIn.set(replica, { present, moveAt: 0 });
    keepOnly(replica, []);
    return present;
  }
  if (performance.now() >= served.moveAt) void move(replica, served, built, present - served.present);
  return served.present;
}

async function move(replica: Replica, served: Served, old: LiveGraph[], milliseconds: number): Promise<void> {
  const startedAt = performance.now();
  const successors: LiveGraph[] = [];
  const isOvertaken = (): boolean => servedIn.get(replica) !== served || replica.compute.isClosed;
  served.moveAt = Infinity;
  try {
    for (const { recipe } of old) {
      const successor = replica.graphFor(recipe.movedBy(milliseconds));
      successors.push(successor);
      await successor.latest().catch(leaveIfNoRoom);
      if (isOvertaken()) return;
    }
    servedIn.set(replica, { present: served.present! + milliseconds, moveAt: 0 });
    keepOnly(replica, successors);
  } catch (error) {
    if (isOvertaken()) return;
    replica.log.error({ err: error }, "Building a graph failed. The previous day's serves on.");
    served.moveAt = retryTime(startedAt);
    for (const graph of successors) if (!old.includes(graph)) replica.graphs.delete(graph.recipe.signature);
  }
}

function datedGraphs(replica: Replica): LiveGraph[] {
  return [...replica.graphs.values()].filter(({ recipe }) => recipe.dependsOnPresent);
}

function keepOnly(replica: Replica, kept: readonly LiveGraph[]): void {
  for (const graph of datedGraphs(replica))
    if (!kept.includes(graph)) replica.graphs.delete(graph.recipe.signature);
}

import type { Replica } from '../live/Replica.js';
import { leaveIfNoRoom } from './leaveIfNoRoom.js';
import { savedModels } from './savedModels.js';
import { servedPresent } from './servedPresent.js';

/**
 * Readies a freshly loaded replica to take over: the graphs, signals and fits of the recommenders in use, then the
 * other graphs. While queries wait for it, each recommender gets only its own graph. It rejects if a recommender that
 * answers now would not afterwards.
 */
export async function prepareSuccessor(next: Replica, previous: Replica, isAwaited: boolean): Promise<void> {
  for (const [name, served] of [...savedModels.lastServedIn(previous)]) {
    const latest = next.configuration.recommenders.find((each) => each.name === name);
    if (!latest || !served.graph.built) continue;
    const model = savedModels.of(next, latest);
    await (isAwaited ? model.graph.latest() : savedModels.open(model)).catch(leaveIfNoRoom);
    savedModels.lastServedIn(next).set(name, model);
  }
  if (isAwaited) return;

  const isSameDay = servedPresent(next) === servedPresent(previous);
  for (const { recipe, built } of [...previous.graphs.values()]) {
    if (built && (isSameDay || !recipe.dependsOnPresent))
      await next
        .graphFor(recipe)
        .latest()
        .catch(() => {});
  }
}

import type { Logger } from 'pino';
import type { Caller } from '../keys/Caller.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import type { Replica } from '../live/Replica.js';
import { requireRecommender } from '../recommenders/requireRecommender.js';
import type { Model } from './Model.js';
import { retryTime } from './retryTime.js';
import { savedModels } from './savedModels.js';

interface Attempt {
  /** It stays `failed` while it is tried again. */
  state: 'building' | 'ready' | 'failed';
  ended: Promise<unknown>;
  retryAt: number;
}

const preparing = new WeakMap<Model, Attempt>();

/** A recommender's latest version, or the one that served before while the latest is being built, or cannot be. */
export function servingModel(replica: Replica, name: string, caller: Caller, log: Logger): Model {
  const visible = replica.configuration.recommenders.filter((each) => mayUseRecommender(caller, each.name));
  const latest = savedModels.of(replica, requireRecommender(visible, name));
  const served = savedModels.lastServedIn(replica);
  const previous = served.get(name);
  if (previous === latest) return latest;
  if (previous?.graph.built) {
    const { state } = prepare(latest, log);
    if (state === 'failed' || savedModels.isSlowToOpen(latest)) return previous;
    if (state === 'building') return latest;
  }
  served.set(name, latest);
  return latest;
}

/** Resolves once each recommender that has served answers with its latest version, or its build has failed. */
export async function prepareModels(replica: Replica, log: Logger): Promise<void> {
  const served = savedModels.lastServedIn(replica);
  const { recommenders } = replica.configuration;
  for (const name of served.keys()) {
    const recommender = recommenders.find((each) => each.name === name);
    if (!recommender) served.delete(name);
    else if (served.get(name)?.graph.built) await prepare(savedModels.of(replica, recommender), log).ended;
  }
}

function prepare(model: Model, log: Logger): Attempt {
  const [last, startedAt] = [preparing.get(model), performance.now()];
  if (last && startedAt < last.retryAt) return last;
  const attempt: Attempt = {
    state: last?.state ?? 'building',
    retryAt: Infinity,
    ended: savedModels.open(model).then(
      () => (attempt.state = 'ready'),
      (error: unknown) => {
        log.error({ err: error }, 'Building a graph failed. The previous version serves on.');
        attempt.state = 'failed';
        attempt.retryAt = retryTime(startedAt);
      },
    ),
  };
  preparing.set(model, attempt);
  return attempt;
}

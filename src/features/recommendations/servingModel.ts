import type { Logger } from 'pino';
import type { Caller } from '../keys/Caller.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import type { Replica } from '../live/Replica.js';
import type { Recommender } from '../recommenders/Recommender.js';
import { requireRecommender } from '../recommenders/requireRecommender.js';
import { methods } from './methods/methods.js';
import { Mixer } from './mix/Mixer.js';
import { Model } from './Model.js';
import { Scorer } from './scoring/Scorer.js';

/** A graph of fewer events than this builds in a blink, so queries wait for it. */
const QUICK_BUILD_EVENTS = 200_000;

const models = new WeakMap<Recommender, Model>();
const lastServed = new WeakMap<Replica, Map<string, Model>>();
const preparing = new WeakMap<Model, Promise<void>>();

/** A recommender's latest version, or the one that served before while the latest one is being built or fitted. */
export function servingModel(replica: Replica, name: string, caller: Caller, log: Logger): Model {
  const visible = replica.configuration.recommenders.filter((each) => mayUseRecommender(caller, each.name));
  const latest = modelOf(replica, requireRecommender(visible, name));
  const served = servedIn(replica);
  const previous = served.get(name);
  if (previous === latest) return latest;
  if (previous?.graph.built && withSignals(latest).some(isSlowToOpen)) {
    void prepare(latest, log);
    return previous;
  }
  served.set(name, latest);
  return latest;
}

/** Resolves once each recommender that has served answers with its latest version, or its build has failed. */
export async function prepareModels(replica: Replica, log: Logger): Promise<void> {
  const served = servedIn(replica);
  const { recommenders } = replica.configuration;
  for (const name of served.keys()) {
    const recommender = recommenders.find((each) => each.name === name);
    if (!recommender) served.delete(name);
    else if (served.get(name)?.graph.built) await prepare(modelOf(replica, recommender), log);
  }
}

/** Tried once per model, so that a build that fails is not repeated at every query. */
function prepare(model: Model, log: Logger): Promise<void> {
  let prepared = preparing.get(model);
  if (prepared) return prepared;
  prepared = Promise.all(
    withSignals(model).map((each) => Scorer.open(each, 'BALANCED', (scorer) => scorer.method.open(scorer))),
  ).then(
    () => {},
    (error: unknown) => log.error({ err: error }, 'Building a graph failed. The previous version serves on.'),
  );
  preparing.set(model, prepared);
  return prepared;
}

function withSignals(model: Model): Model[] {
  return [model, ...Mixer.of(model).models];
}

function isSlowToOpen(model: Model): boolean {
  const lacksFit = methods[model.spec.settings.method].lacksFit?.(model);
  return lacksFit || (!model.graph.built && model.replica.events.size > QUICK_BUILD_EVENTS);
}

function modelOf(replica: Replica, recommender: Recommender): Model {
  let model = models.get(recommender);
  if (!model) models.set(recommender, (model = new Model(replica, recommender, recommender)));
  return model;
}

function servedIn(replica: Replica): Map<string, Model> {
  let served = lastServed.get(replica);
  if (!served) lastServed.set(replica, (served = new Map<string, Model>()));
  return served;
}

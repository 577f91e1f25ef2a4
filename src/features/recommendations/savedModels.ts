import type { Replica } from '../live/Replica.js';
import type { Recommender } from '../recommenders/Recommender.js';
import { buildsQuickly } from './buildsQuickly.js';
import { methods } from './methods/methods.js';
import { Mixer } from './mix/Mixer.js';
import { Model } from './Model.js';
import { Scorer } from './scoring/Scorer.js';

const models = new WeakMap<Recommender, Model>();
const lastServed = new WeakMap<Replica, Map<string, Model>>();

const withSignals = (model: Model): Model[] => [model, ...Mixer.of(model).models];

/** The models of a replica's saved recommenders, each made once. */
export const savedModels = {
  of(replica: Replica, recommender: Recommender): Model {
    let model = models.get(recommender);
    if (!model) models.set(recommender, (model = new Model(replica, recommender, recommender)));
    return model;
  },

  /** By the recommender's name. */
  lastServedIn(replica: Replica): Map<string, Model> {
    let served = lastServed.get(replica);
    if (!served) lastServed.set(replica, (served = new Map<string, Model>()));
    return served;
  },

  /** Builds and fits all that its queries would wait for. */
  async open(model: Model): Promise<void> {
    await Promise.all(
      withSignals(model).map((each) => Scorer.open(each, 'BALANCED', (scorer) => scorer.method.open(scorer))),
    );
  },

  isSlowToOpen: (model: Model): boolean =>
    withSignals(model).some(
      (each) =>
        methods[each.spec.settings.method].lacksFit?.(each) ||
        (!each.graph.built && !buildsQuickly(each.replica)),
    ),
};

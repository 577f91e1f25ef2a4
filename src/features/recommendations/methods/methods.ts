import { applyCost } from '../../../engine/baselines/applyCost.js';
import type { FitSpec } from '../../../engine/baselines/Fit.js';
import { EXACT_ERROR } from '../../../engine/walk/Walk.js';
import type { LiveGraph } from '../../live/LiveGraph.js';
import type { MethodName } from '../../recommenders/methodDescriptions.js';
import type { Model } from '../Model.js';
import { LiveFit } from './LiveFit.js';
import type { Method } from './Method.js';

const ITEM_RANK_PASSES = 10;
const QUICK_FIT_EVENTS = 1000;

/** Each reads its parameters from the model's settings, whichever method those name. */
export const methods: Record<MethodName, Method> = {
  WALK: {
    walks: true,
    dependence: 'sum',
    open:
      ({ model, graph, walker, precision }) =>
      (restart) =>
        walker.walk(graph, model.spec.settings.damping, restart, precision, !model.saved),
  },
  POPULAR: counted((model) => model.popularityBy([])),
  TRENDING: counted((model) => model.recentPopularity() ?? model.popularityBy([])),
  USER_CF: {
    walks: false,
    dependence: 'whole',
    open:
      ({ model: { replica, spec }, graph }) =>
      async (restart) => ({
        scores: await replica.compute.query(
          graph.edgeCount,
          'userBasedCf',
          graph,
          restart,
          spec.settings.neighbours,
        ),
        errorBound: null,
      }),
  },
  ITEM_RANK: {
    walks: true,
    dependence: 'sum',
    open:
      ({ model: { replica, spec }, graph }) =>
      (restart) =>
        replica.compute.query(
          graph.edgeCount * ITEM_RANK_PASSES,
          'itemRank',
          graph,
          spec.settings.damping,
          restart,
          EXACT_ERROR / 2,
        ),
  },
  ITEM_CF: fitted('ITEM_CF', 'neighbours'),
  PURE_SVD: fitted('PURE_SVD', 'dimensions'),
  EASE: fitted('EASE', 'regularisation'),
};

function counted(countsOf: (model: Model) => LiveGraph): Method {
  return {
    walks: false,
    dependence: 'none',
    async open({ model, graph: { targetCount } }) {
      const { degree } = (await countsOf(model).latest()).writer.graph;
      return () => {
        const scores = new Float64Array(targetCount);
        scores.set(degree.subarray(0, targetCount));
        return Promise.resolve({ scores, errorBound: null });
      };
    },
  };
}

function fitted(method: FitSpec['method'], setting: 'neighbours' | 'dimensions' | 'regularisation'): Method {
  const fitOf = (model: Model): LiveFit =>
    LiveFit.of(model, { method, parameter: model.spec.settings[setting] });
  return {
    walks: false,
    dependence: 'sum',
    lacksFit: (model) => model.replica.events.size > QUICK_FIT_EVENTS && !fitOf(model).isFitted,
    async open({ model, graph, writer, precision }) {
      const fit = await fitOf(model).for(writer.graph, precision);
      return async (restart) => ({
        scores: await model.replica.compute.query(
          applyCost(fit, graph, restart),
          'applyFit',
          fit,
          graph,
          restart,
        ),
        errorBound: null,
      });
    },
  };
}

import { applyFit } from '../engine/baselines/applyFit.js';
import type { Fit, FitSpec } from '../engine/baselines/Fit.js';
import { fitMethod } from '../engine/baselines/fitMethod.js';
import { itemRank } from '../engine/baselines/itemRank.js';
import { userBasedCf } from '../engine/baselines/userBasedCf.js';
import { strongestPaths } from '../engine/explanation/strongestPaths.js';
import { buildGraph, type BuiltGraph } from '../engine/graph/buildGraph.js';
import { compactRows } from '../engine/graph/compactRows.js';
import type { Graph } from '../engine/graph/Graph.js';
import type { FactorShape } from '../engine/graph/Observations.js';
import { transpose } from '../engine/graph/transpose.js';
import { calibrateStrength } from '../engine/ranking/calibrateStrength.js';
import { conjugateGradients } from '../engine/walk/conjugateGradients.js';
import { buildInverse } from '../engine/walk/inverse/buildInverse.js';
import { sumResponses } from '../engine/walk/inverse/sumResponses.js';
import { calibrateLocalWalk } from '../engine/walk/local/calibrateLocalWalk.js';
import { localWalk } from '../engine/walk/local/localWalk.js';
import { chartTasks } from './chartTasks.js';
import { statisticsTasks } from './statisticsTasks.js';
import { type PendingObservations, withTimeCodes } from './withTimeCodes.js';

/** What a worker thread can be asked to do. Arguments and results are plain data. */
export const tasks = {
  ...chartTasks,
  ...statisticsTasks,
  buildGraph(
    sources: PendingObservations[],
    timeZone: string,
    factors: FactorShape[],
    targetCount: number,
    saturation: number,
  ): BuiltGraph {
    return buildGraph(
      sources.map((source) => withTimeCodes(source, timeZone)),
      factors,
      targetCount,
      saturation,
    );
  },
  fitMethod(graph: Graph, spec: FitSpec, keys: string[]): Fit {
    return fitMethod(graph, spec, (a, b) => (keys[a] < keys[b] ? -1 : 1));
  },
  applyFit,
  buildInverse,
  calibrateLocalWalk,
  calibrateStrength,
  compactRows,
  conjugateGradients,
  itemRank,
  localWalk,
  strongestPaths,
  sumResponses,
  transpose,
  userBasedCf,
};

export type Tasks = typeof tasks;

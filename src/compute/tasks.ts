import { strongestPaths } from '../engine/explanation/strongestPaths.js';
import { buildGraph, type BuiltGraph } from '../engine/graph/buildGraph.js';
import { compactRows } from '../engine/graph/compactRows.js';
import type { FactorShape } from '../engine/graph/Observations.js';
import { transpose } from '../engine/graph/transpose.js';
import { calibrateStrength } from '../engine/ranking/calibrateStrength.js';
import { conjugateGradients } from '../engine/walk/conjugateGradients.js';
import { type PendingObservations, withTimeCodes } from './withTimeCodes.js';

/** What a worker thread can be asked to do. Arguments and results are plain data. */
export const tasks = {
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
  calibrateStrength,
  compactRows,
  conjugateGradients,
  strongestPaths,
  transpose,
};

export type Tasks = typeof tasks;

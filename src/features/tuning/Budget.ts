import type { Graph } from '../../engine/graph/Graph.js';

/**
 * Time is reckoned from the sizes of graphs, by these rough rates for one core, and never read from a clock. So a run
 * gives the same result on a busy machine as on a quiet one.
 */
const SECONDS = { query: 1e-4, edge: 8e-9, node: 4e-8, target: 1e-7, event: 2e-7, easeCube: 2.5e-10 };

/** What a stage of tuning may still spend. */
export class Budget {
  private spent = 0;

  constructor(readonly seconds: number) {}

  static ofWalk({ edgeCount, nodeCount, targetCount }: Graph): number {
    return SECONDS.query + SECONDS.edge * edgeCount + SECONDS.node * nodeCount + SECONDS.target * targetCount;
  }

  static ofBuild(events: number, factors: number): number {
    return SECONDS.event * events * factors;
  }

  static ofEase(targets: number): number {
    return SECONDS.easeCube * targets ** 3;
  }

  /** From 0 to 1. */
  get used(): number {
    return Math.min(1, this.spent / this.seconds);
  }

  spend(seconds: number): void {
    this.spent += seconds;
  }
}

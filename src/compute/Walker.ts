import type { Logger } from 'pino';
import type { Path } from '../engine/explanation/strongestPaths.js';
import type { Graph } from '../engine/graph/Graph.js';
import type { Transposed } from '../engine/graph/transpose.js';
import { EXACT_ERROR, type Restart, type Walk } from '../engine/walk/Walk.js';
import type { Compute } from './Compute.js';

export type Precision = 'BALANCED' | 'EXACT';

/** A graph this small is solved as far as rounding allows, since that costs next to nothing. */
const TINY_EDGES = 5000;
const TYPICAL_PASSES = 6;

/** Walks on the versions of one graph, and keeps what was prepared for it. */
export class Walker {
  private transposed?: { layout: number; version: number; result: Promise<Transposed> };

  constructor(
    private readonly compute: Compute,
    private readonly log: Logger,
  ) {}

  walk(graph: Graph, damping: number, restart: Restart, precision: Precision): Promise<Walk> {
    void precision;
    const tolerance = graph.edgeCount < TINY_EDGES ? 0 : EXACT_ERROR;
    return this.compute.query(
      graph.edgeCount * TYPICAL_PASSES,
      'conjugateGradients',
      graph,
      damping,
      restart,
      tolerance,
    );
  }

  async paths(
    graph: Graph,
    damping: number,
    restart: Restart,
    results: readonly number[],
    count: number,
  ): Promise<Path[][]> {
    const transposed = await this.transpose(graph);
    return this.compute.query(
      graph.edgeCount / 50,
      'strongestPaths',
      graph,
      transposed,
      damping,
      restart,
      results,
      count,
    );
  }

  get bytes(): number {
    return 0;
  }

  /** Of this version, or of an earlier one with the same layout. */
  transpose(graph: Graph): Promise<Transposed> {
    const { layout, version } = graph;
    if (this.transposed?.layout !== layout || this.transposed.version > version) {
      this.transposed = { layout, version, result: this.compute.build(graph.edgeCount, 'transpose', graph) };
      this.transposed.result.catch(() => (this.transposed = undefined));
    }
    return this.transposed.result;
  }
}

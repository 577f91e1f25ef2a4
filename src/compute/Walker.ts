import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Path } from '../engine/explanation/strongestPaths.js';
import type { Graph } from '../engine/graph/Graph.js';
import type { Transposed } from '../engine/graph/transpose.js';
import type { Inverse } from '../engine/walk/inverse/Inverse.js';
import type { Restart, Walk } from '../engine/walk/Walk.js';
import type { Compute } from './Compute.js';
import { GradientsMethod, TYPICAL_PASSES } from './walking/GradientsMethod.js';
import { InverseMethod } from './walking/InverseMethod.js';
import { LocalMethod } from './walking/LocalMethod.js';
import { Transposer } from './walking/Transposer.js';
import type { Precision, WalkMethod } from './walking/WalkMethod.js';

export type { Precision };

/** Recommenders that differ only in damping share a graph, but not what is prepared for it. */
const DAMPINGS = 8;
/** The dense inversion does this many operations in the time that a sparse pass takes for one edge. */
const OPERATIONS_PER_EDGE = 10;

/** Walks on the versions of one graph, each time by the quickest method that can. */
export class Walker {
  private readonly transposer: Transposer;
  private readonly methods: LRUCache<number, [InverseMethod, LocalMethod, GradientsMethod]>;

  constructor(
    private readonly compute: Compute,
    latest: () => Graph,
    log: Logger,
  ) {
    this.transposer = new Transposer(compute);
    this.methods = new LRUCache({
      max: DAMPINGS,
      memoMethod: (damping) => [
        new InverseMethod(compute, damping, latest, log),
        new LocalMethod(compute, damping, this.transposer),
        new GradientsMethod(compute, damping),
      ],
    });
  }

  /** Of what was prepared for this graph. */
  get bytes(): number {
    return [...this.methods.values()]
      .flat()
      .reduce((sum, method) => sum + method.bytes, this.transposer.bytes);
  }

  /** `isBrief` is for a draft that will not be asked often, so that no inverse is built for it. */
  async walk(
    graph: Graph,
    damping: number,
    restart: Restart,
    precision: Precision,
    isBrief = false,
  ): Promise<Walk> {
    const [inverse, local, gradients] = this.methods.memo(damping);
    const usesInverse = !isBrief || inverse.serves(graph, precision);
    return (
      (usesInverse ? await inverse.walk(graph, restart, precision) : null) ??
      (await local.walk(graph, restart, precision)) ??
      gradients.walk(graph, restart, precision)
    );
  }

  /** Before a known number of walks: builds the inverse and returns it, if that is the quicker way through them. */
  async prepareFor(walks: number, graph: Graph, damping: number): Promise<Inverse | null> {
    const [inverse] = this.methods.memo(damping);
    const withoutInverse = (walks * graph.edgeCount * TYPICAL_PASSES) / Math.max(1, this.compute.threads);
    if (graph.targetCount ** 3 / OPERATIONS_PER_EDGE < withoutInverse) await inverse.prepare();
    return inverse.ready;
  }

  /** Takes an inverse that another thread built, of an identical graph. */
  adopt(inverse: Inverse, damping: number): void {
    this.methods.memo(damping)[0].adopt(inverse, Date.now());
  }

  /** Frees the inverses, which are only ever a shortcut. */
  shed(): void {
    for (const [inverse] of this.methods.values()) inverse.shed();
  }

  /** The method that would now answer a typical query. */
  methodFor(graph: Graph, damping: number, precision: Precision): WalkMethod['name'] {
    return this.methods.memo(damping).find((method) => method.serves(graph, precision))!.name;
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

  /** Of this version, or of an earlier one with the same layout. */
  transpose(graph: Graph): Promise<Transposed> {
    return this.transposer.matching(graph);
  }
}

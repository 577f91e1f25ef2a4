import type { Logger } from 'pino';
import type { Graph } from '../../engine/graph/Graph.js';
import { graphBytes } from '../../engine/graph/graphBytes.js';
import { type Inverse, inverseBytes } from '../../engine/walk/inverse/Inverse.js';
import { planInverseWalk } from '../../engine/walk/inverse/planInverseWalk.js';
import { EXACT_ERROR, type Restart, type Walk } from '../../engine/walk/Walk.js';
import type { Compute } from '../Compute.js';
import { Freshness } from './Freshness.js';
import { type Precision, SMALL_EDGES, STALENESS, type WalkMethod } from './WalkMethod.js';

const MAX_TARGETS = 10_000;
/** With fewer edges than this, in all or per target, conjugate gradients are about as quick. */
const MIN_EDGES = 10_000;
const MIN_EDGES_PER_TARGET = 8;
/** One edge of a sparse pass takes as long as this many entries of the dense matrix. */
const ENTRIES_PER_EDGE = 30;
/** A stale inverse is rebuilt once it has turned away this many queries, or used this part of its tolerance. */
const MISSES_TO_REBUILD = 50;
const STALENESS_TO_REBUILD = STALENESS / 20;
/** A build whose turn comes later than this after the last query is dropped. */
const WANTED_MILLISECONDS = 30_000;

/** Answers from a precomputed inverse, which it builds and rebuilds in spare time. Until then it declines. */
export class InverseMethod implements WalkMethod {
  readonly name = 'INVERSE';

  private inverse: Inverse | null = null;
  private freshness?: Freshness;
  private building: Promise<void> | null = null;
  private hasFailed = false;
  private misses = 0;
  private lastAsked = 0;

  constructor(
    private readonly compute: Compute,
    private readonly damping: number,
    private readonly latest: () => Graph,
    private readonly log: Logger,
  ) {}

  get bytes(): number {
    if (!this.inverse) return 0;
    const {
      responses,
      solvedRows: { start, count },
    } = this.inverse;
    return responses.byteLength + graphBytes({ edges: start[count], rows: count, nodes: 0, targets: 0 });
  }

  get ready(): Inverse | null {
    return this.inverse;
  }

  serves(graph: Graph, precision: Precision): boolean {
    return (
      this.inverse !== null &&
      ((precision === 'BALANCED' && graph.edgeCount >= SMALL_EDGES) || this.inverse.version === graph.version)
    );
  }

  async walk(graph: Graph, restart: Restart, precision: Precision): Promise<Walk | null> {
    const { inverse, damping } = this;
    this.lastAsked = Date.now();
    if (!inverse) void this.prepare();
    if (!inverse || inverse.version > graph.version) return null;

    const plan = planInverseWalk(graph, inverse, damping, restart);
    const { responses, targetCount } = inverse;
    const cost = (plan.sources.length * targetCount) / ENTRIES_PER_EDGE;
    const walk = plan.finish(
      await this.compute.query(cost, 'sumResponses', responses, targetCount, plan.sources, plan.amounts),
    );

    // The targets hold at least c / (1 + c) of a walk.
    const staleness = (walk.errorBound * (1 - damping ** 2) * (1 + damping)) / damping;
    const age = this.freshness!.stateAt(graph.version);
    const mayBeStale = precision === 'BALANCED' && graph.edgeCount >= SMALL_EDGES && age !== 'expired';
    const isGood = walk.errorBound <= EXACT_ERROR || (mayBeStale && staleness <= STALENESS);
    if (!isGood) this.misses++;
    if (this.misses >= MISSES_TO_REBUILD || staleness > STALENESS_TO_REBUILD || age !== 'fresh') {
      void this.prepare();
    }
    // One that only declines makes room for its successor.
    if (this.misses >= MISSES_TO_REBUILD && age === 'expired') this.shed();
    return isGood ? walk : null;
  }

  /** `currentAt` is when its build read the graph. */
  adopt(inverse: Inverse, currentAt: number): void {
    this.inverse = inverse;
    this.freshness = new Freshness(inverse.version, currentAt);
    this.misses = 0;
  }

  shed(): void {
    this.inverse = null;
  }

  /** Builds an inverse of the latest version, if the graph suits one and there is room. */
  prepare(): Promise<void> {
    if (this.building) return this.building;
    if (this.hasFailed || this.compute.threads === 0 || !this.isWorthBuilding()) return Promise.resolve();
    this.lastAsked = Date.now();
    return (this.building = this.compute
      .inSpareTime(async (run) => {
        const graph = this.latest();
        if (Date.now() - this.lastAsked > WANTED_MILLISECONDS) return;
        const release = this.compute.memory.lend(inverseBytes(graph.targetCount));
        if (!release) return;
        const started = Date.now();
        this.adopt(await run('buildInverse', graph, this.damping).finally(release), started);
      })
      .catch((error: unknown) => {
        this.hasFailed = true;
        if (!this.compute.isClosed)
          this.log.error({ err: error }, 'Precomputing an inverse failed. Queries are solved without it.');
      })
      .finally(() => (this.building = null)));
  }

  private isWorthBuilding(): boolean {
    const { targetCount, edgeCount, version } = this.latest();
    const isDense = edgeCount >= Math.max(MIN_EDGES, MIN_EDGES_PER_TARGET * targetCount);
    return isDense && targetCount <= MAX_TARGETS && version !== this.inverse?.version;
  }
}

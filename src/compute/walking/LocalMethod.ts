import type { Graph } from '../../engine/graph/Graph.js';
import type { SeedKind } from '../../engine/walk/local/calibrateLocalWalk.js';
import type { LocalSettings } from '../../engine/walk/local/localWalk.js';
import type { Restart, Walk } from '../../engine/walk/Walk.js';
import { PromiseCache } from '../../platform/PromiseCache.js';
import type { Compute } from '../Compute.js';
import type { Transposer } from './Transposer.js';
import { type Precision, STALENESS, type WalkMethod } from './WalkMethod.js';

/** Below this, a few whole passes cost little more than a local walk. */
const LOCAL_WALK_EDGES = 2_000_000;
const MISSES_TO_RENEW = 10;

/** Approximates BALANCED walks on large graphs, where a check against exact walks shows that it finds their top 10. */
export class LocalMethod implements WalkMethod {
  readonly name = 'LOCAL_WALK';
  readonly bytes = 0;

  private readonly settings = new PromiseCache<LocalSettings | null>(2);
  private hasAnswered = false;
  private misses = 0;

  constructor(
    private readonly compute: Compute,
    private readonly damping: number,
    private readonly transposer: Transposer,
  ) {}

  serves(_graph: Graph, precision: Precision): boolean {
    return precision === 'BALANCED' && this.hasAnswered;
  }

  async walk(graph: Graph, restart: Restart, precision: Precision): Promise<Walk | null> {
    const { compute, damping } = this;
    if (precision === 'EXACT' || graph.edgeCount < LOCAL_WALK_EDGES) return null;
    const transposed = await this.transposer.recent(graph);
    if (!transposed) return null;
    const kind: SeedKind = restart.rows.length > 0 ? 'rows' : 'targets';
    const settings = await this.settings.get(kind, () =>
      compute.build(graph.edgeCount, 'calibrateLocalWalk', transposed, damping, kind),
    );
    if (!settings) return null;

    const walk = await compute.query(
      graph.edgeCount,
      'localWalk',
      graph,
      transposed,
      damping,
      restart,
      settings,
    );
    if (walk.staleness <= STALENESS) {
      this.hasAnswered = true;
      return walk;
    }
    if (++this.misses % MISSES_TO_RENEW === 0) this.transposer.renew(graph);
    return null;
  }
}

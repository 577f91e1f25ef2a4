import type { Graph } from '../../engine/graph/Graph.js';
import type { Transposed } from '../../engine/graph/transpose.js';
import type { Compute } from '../Compute.js';
import { Freshness } from './Freshness.js';

/** Keeps a graph's edges by target, made on first use and again as the graph moves on. */
export class Transposer {
  private ready: Transposed | null = null;
  private freshness?: Freshness;
  private newest: { graph: Graph; result: Promise<Transposed> } | null = null;

  constructor(private readonly compute: Compute) {}

  get bytes(): number {
    return this.ready ? this.ready.row.byteLength + this.ready.probability.byteLength : 0;
  }

  /** Of this version, or of an earlier one with the same layout. */
  matching(graph: Graph): Promise<Transposed> {
    const { newest } = this;
    return newest?.graph.layout === graph.layout && newest.graph.version <= graph.version
      ? newest.result
      : this.start(graph);
  }

  /** Of this or a recent version, which serves on while a newer one is made. Null if it is too old to. */
  async recent(graph: Graph): Promise<Transposed | null> {
    const { ready } = this;
    if (!ready || ready.graph.version > graph.version) return this.matching(graph);
    const age = this.freshness!.stateAt(graph.version);
    if (ready.graph.layout !== graph.layout || age !== 'fresh') this.renew(graph);
    return age === 'expired' ? null : ready;
  }

  /** Starts on this version in the background, unless one is being made. */
  renew(graph: Graph): void {
    const isIdle = !this.newest || this.newest.graph.version === this.ready?.graph.version;
    if (isIdle && graph.version !== this.ready?.graph.version) void this.start(graph);
  }

  private start(graph: Graph): Promise<Transposed> {
    const time = Date.now();
    const started = { graph, result: this.compute.build(graph.edgeCount, 'transpose', graph) };
    if (graph.version < (this.newest?.graph.version ?? 0)) return started.result;
    this.newest = started;
    started.result.then(
      (transposed) => {
        if (this.newest === started)
          [this.ready, this.freshness] = [transposed, new Freshness(graph.version, time)];
      },
      () => this.newest === started && (this.newest = null),
    );
    return started.result;
  }
}

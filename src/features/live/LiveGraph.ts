import type { Logger } from 'pino';
import type { Compute } from '../../compute/Compute.js';
import type { Tenant } from '../../compute/MemoryBudget.js';
import { Walker } from '../../compute/Walker.js';
import type { Graph } from '../../engine/graph/Graph.js';
import { GraphWriter, type Update } from '../../engine/graph/GraphWriter.js';
import type { EventLog } from '../../engine/log/EventLog.js';
import type { EventTable } from '../../engine/log/EventTable.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Catalogue } from './Catalogue.js';
import { checkCeiling } from './checkCeiling.js';
import type { GraphRecipe } from './GraphRecipe.js';
import { Observer } from './Observer.js';

/** Updates wait for the next query, so that a burst of writes copies each row once, but not past this many. */
const MAX_PENDING_EVENTS = 20_000;
const MAX_PENDING_UPDATES = 500;
/** Retired edges are compacted away once they pass both of these. */
const RETIRED_EDGES = 2 ** 16;
const RETIRED_SHARE = 1 / 3;

export interface GraphSources {
  events: EventLog;
  catalogue: Catalogue;
  compute: Compute;
  log: Logger;
}

export interface BuiltState {
  writer: GraphWriter;
  walker: Walker;
  builtAt: Date;
  buildMilliseconds: number;
}

/** One recipe's graph: built off the event loop on first use, then kept up to date row by row. */
export class LiveGraph implements Tenant {
  lastUsed = Date.now();
  /** Null until the build ends. */
  built: BuiltState | null = null;

  readonly observer: Observer;
  private building: Promise<void> | null = null;
  private isCompacting = false;
  private pending: Update[] = [];
  private pendingEvents = 0;

  constructor(
    readonly recipe: GraphRecipe,
    private readonly sources: GraphSources,
  ) {
    this.observer = new Observer(recipe, sources.catalogue);
  }

  get isBuilding(): boolean {
    return this.building !== null;
  }

  /** With what was prepared for solving on it. */
  get bytes(): number {
    return this.built ? this.built.writer.bytes + this.built.walker.bytes : 0;
  }

  /** With every update so far. Read `writer.graph` and match nodes before the next await, as the writer moves on. */
  async latest(): Promise<BuiltState> {
    this.lastUsed = Date.now();
    for (this.flush(); !this.built; this.flush()) {
      await (this.building ??= this.build().finally(() => (this.building = null)));
    }
    return this.built;
  }

  /** Frees the graph. The next query builds it again. */
  evict(): void {
    if (this.built) [this.built, this.pending, this.pendingEvents] = [null, [], 0];
  }

  shed(): void {
    this.built?.walker.shed();
  }

  /** Notes that events came (1) or went (−1). */
  updateEvents(events: EventTable, sign: 1 | -1): void {
    if (this.built || this.building) this.enqueue({ observations: this.observer.ofBatch(events), sign });
  }

  /** Notes that targets gain (1) or lose (−1) the edges to the attributes that they now have. */
  updateTargets(targets: readonly number[], sign: 1 | -1): void {
    const observations = this.built || this.building ? this.observer.ofTargets(targets) : null;
    if (observations) this.enqueue({ observations, sign });
  }

  /** Applies the waiting updates if there are many. Call it between changes, never within one. */
  settle(): void {
    if (this.pendingEvents > MAX_PENDING_EVENTS || this.pending.length > MAX_PENDING_UPDATES) this.flush();
  }

  private get targetCount(): number {
    return this.sources.catalogue.dictionaryOf(this.recipe.target).size;
  }

  private enqueue(update: Update): void {
    this.pending.push(update);
    this.pendingEvents += update.observations.events.count;
  }

  private async build(): Promise<void> {
    const { events, compute, log } = this.sources;
    const { factors, timeZone, saturation } = this.recipe;
    const started = performance.now();
    [this.pending, this.pendingEvents] = [[], 0];
    const { sources, eventCount, partCount, bytes } = this.observer.planBuild(events.snapshot());
    checkCeiling(partCount, 'events times factors in a graph', 'Use fewer factors, or set windowDays.');
    const release = this.reserve(bytes);
    const built = compute.build(
      eventCount * factors.length,
      'buildGraph',
      sources,
      timeZone,
      factors,
      this.targetCount,
      saturation,
    );
    const writer = new GraphWriter(await built.finally(release));
    const walker = new Walker(compute, () => writer.graph, log);
    this.built = { writer, walker, builtAt: new Date(), buildMilliseconds: performance.now() - started };
  }

  private reserve(bytes: number): () => void {
    const { memory } = this.sources.compute;
    const release = memory.reserve(bytes, true);
    if (release) return release;
    const megabytes = (amount: number): string => `${Math.ceil(amount / 2 ** 20).toLocaleString('en')} MB`;
    const need = `Building this graph needs about ${megabytes(bytes)}`;
    if (bytes > memory.bytes) {
      const remedy = 'Use fewer or coarser factors, or raise MEANDER_GRAPH_MEMORY_MB.';
      throw new MeanderError(
        'LIMIT_EXCEEDED',
        `${need}, and the budget is ${megabytes(memory.bytes)}. ${remedy}`,
      );
    }
    throw new MeanderError(
      'OVERLOADED',
      `${need}, and graphs in use hold ${megabytes(memory.used)} of ${megabytes(memory.bytes)}.`,
    );
  }

  private flush(): void {
    if (!this.built) return;
    const { writer } = this.built;
    if (this.pending.length === 0 && writer.graph.targetCount === this.targetCount) return;
    writer.update(this.pending, this.targetCount);
    [this.pending, this.pendingEvents] = [[], 0];
    if (writer.isImprecise) this.built = null;
    else if (!this.isCompacting && needsCompaction(writer.graph)) void this.compact(writer);
  }

  private async compact(writer: GraphWriter): Promise<void> {
    const { graph } = writer;
    this.isCompacting = true;
    try {
      writer.adopt(await this.sources.compute.build(graph.edgeCount / 20, 'compactRows', graph), graph);
    } catch (error) {
      this.sources.log.error({ err: error }, 'Compacting a graph failed. It serves on as it is.');
    } finally {
      this.isCompacting = false;
    }
  }
}

function needsCompaction({ rows, edgeCount }: Graph): boolean {
  return rows.start[rows.count] - edgeCount > Math.max(RETIRED_EDGES, RETIRED_SHARE * edgeCount);
}

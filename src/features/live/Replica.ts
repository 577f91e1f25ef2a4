import type { Logger } from 'pino';
import type { Compute } from '../../compute/Compute.js';
import { EventLog, type LoggedEvent } from '../../engine/log/EventLog.js';
import { NONE } from '../../engine/log/EventTable.js';
import { selectEvents } from '../../engine/log/selectEvents.js';
import type { Change, EventFact } from '../changes/Change.js';
import { Catalogue, type StoredEntity } from './Catalogue.js';
import type { Configuration } from './Configuration.js';
import { describeEntities } from './describeEntities.js';
import type { GraphRecipe } from './GraphRecipe.js';
import { LiveGraph } from './LiveGraph.js';

/** Each graph costs something at every write, however small it is. */
const MAX_GRAPHS = 100;

/** A dataset in memory as of one version of its log: settings, entities, events, and the graphs in use. */
export class Replica {
  readonly catalogue = new Catalogue();
  readonly events: EventLog;
  /** By their recipes' signatures. */
  readonly graphs = new Map<string, LiveGraph>();
  configuration!: Configuration;
  /** Set once a change too large to list has come by, such as an import, with the size that the log then had. */
  outgrownAt: { eventCount: number } | null = null;
  /** How many erasures and merges it has applied, or null while that is not known. */
  erasureCount: number | null = null;
  /** The `databaseStart` of the server that it was loaded from. */
  databaseStart: number | null = null;

  constructor(
    configuration: Configuration,
    public version: number,
    readonly compute: Compute,
    readonly log: Logger,
    expectedEvents = 0,
  ) {
    this.events = new EventLog(Math.ceil(expectedEvents * 1.25) + 64);
    this.configure(configuration);
  }

  configure(configuration: Configuration): void {
    this.configuration = configuration;
    for (const { id } of configuration.dataset.loggedDomains) {
      if (this.catalogue.columnOf(id) !== NONE) continue;
      this.catalogue.addColumn(id);
      this.events.addColumn();
    }
  }

  graphFor(recipe: GraphRecipe): LiveGraph {
    let graph = this.graphs.get(recipe.signature);
    if (!graph) {
      const { events, catalogue, compute, log } = this;
      if (this.graphs.size >= MAX_GRAPHS) this.dropLeastUsed();
      this.graphs.set(recipe.signature, (graph = new LiveGraph(recipe, { events, catalogue, compute, log })));
    }
    return graph;
  }

  /**
   * Applies the next changes at once. `entities` has the stored state of those that they name as changed or that are
   * new here; one that is missing from it was erased.
   */
  apply(changes: readonly Change[], entities: readonly StoredEntity[]): void {
    this.erasureCount = null;
    for (const entity of entities) this.catalogue.place(entity);
    for (const { removed, added } of changes) {
      if (removed?.length) this.announce(this.events.remove(this.toLogged(removed)), -1);
      if (added?.length)
        this.announce(
          this.toLogged(added).map((event) => this.events.append(event)),
          1,
        );
    }
    const stored = new Set(entities.map((entity) => entity.id));
    const erasedIds = changes.flatMap((change) => change.entityIds ?? []).filter((id) => !stored.has(id));
    describeEntities(this, entities, erasedIds);
    this.version += changes.length;
    for (const graph of this.graphs.values()) graph.settle();
  }

  dropGraphsIdleSince(time: number): void {
    for (const [signature, graph] of this.graphs)
      if (graph.lastUsed <= time && !graph.isBuilding) this.graphs.delete(signature);
  }

  private dropLeastUsed(): void {
    const idle = [...this.graphs]
      .filter(([, graph]) => !graph.isBuilding)
      .sort(([, a], [, b]) => a.lastUsed - b.lastUsed);
    if (idle.length > 0) this.graphs.delete(idle[0][0]);
  }

  private announce(indexes: readonly number[], sign: 1 | -1): void {
    if (this.graphs.size === 0) return;
    const events = selectEvents(this.events.snapshot(), indexes);
    for (const graph of this.graphs.values()) graph.updateEvents(events, sign);
  }

  /** Passes over an event whose entity was erased before it was ever seen here, as a later change removes it. */
  private toLogged(facts: readonly EventFact[]): LoggedEvent[] {
    const { places, columns } = this.catalogue;
    return facts.flatMap(([entityIds, time, weight, typeId, rating]) => {
      const codes = new Array<number>(columns.length).fill(NONE);
      for (const id of entityIds) {
        const code = places.codeOf(id);
        if (code === NONE) return [];
        codes[places.column] = code;
      }
      return { codes, time: time ?? NaN, weight, typeId: typeId ?? 0, rating: rating ?? NaN };
    });
  }
}

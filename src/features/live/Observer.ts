import { type PendingObservations, withTimeCodes } from '../../compute/withTimeCodes.js';
import {
  type ColumnSize,
  estimateGraph,
  type GraphEstimate,
  meanListLength,
} from '../../engine/graph/estimateGraph.js';
import type { Observations } from '../../engine/graph/Observations.js';
import type { EventTable } from '../../engine/log/EventTable.js';
import { eventsSince } from '../../engine/window/eventsSince.js';
import { attributeBehind } from '../datasets/attributeBehind.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Catalogue } from './Catalogue.js';
import type { GraphRecipe } from './GraphRecipe.js';

export interface BuildPlan extends GraphEstimate {
  sources: PendingObservations[];
  eventCount: number;
}

const countTo = (length: number): Int32Array => new Int32Array(length).map((_, index) => index);

/** Presents events and entities to the engine as one recipe reads them, with the catalogue as it is at the call. */
export class Observer {
  constructor(
    private readonly recipe: GraphRecipe,
    private readonly catalogue: Catalogue,
  ) {}

  /** All that a build of the graph reads, and what it will cost. */
  planBuild(events: EventTable): BuildPlan {
    const { factors } = this.recipe;
    const ofLog = this.ofLog(events);
    const sources = [ofLog, this.ofTargets()].filter((each) => each !== null);
    const eventCount = sources.reduce((sum, source) => sum + source.events.count, 0);
    return { sources, eventCount, ...estimateGraph(eventCount, this.sizesOf(ofLog), factors) };
  }

  /** For a whole log. Derived domains cost a step per entity here, and the rest is left to the building thread. */
  private ofLog(events: EventTable): PendingObservations {
    const { columns, ...rest } = this.ofRoots(events);
    return {
      ...rest,
      columns: this.recipe.domains.map((domain, index) => ({
        codes: columns[index]!.codes,
        lists: 'source' in domain ? this.catalogue.listsOf(domain) : undefined,
      })),
    };
  }

  private sizesOf({ columns, events }: PendingObservations): ColumnSize[] {
    return this.recipe.domains.map((domain, index) => {
      const { codes, lists } = columns[index]!;
      const valuesPerEvent =
        lists && typeof codes !== 'string' ? meanListLength({ codes, lists }, events.count) : 1;
      return { values: this.catalogue.dictionaryOf(domain).size, valuesPerEvent };
    });
  }

  /** For a few events. Derived domains cost a step per event. */
  ofBatch(batch: EventTable): Observations {
    const observations = withTimeCodes(this.ofRoots(batch), this.recipe.timeZone);
    const { events } = observations;
    this.recipe.domains.forEach((domain, index) => {
      if (!('source' in domain)) return;
      const lists = this.catalogue.listsOf(domain, observations.columns[index]!.codes);
      observations.columns[index] = { codes: countTo(events.count), lists };
    });
    return observations;
  }

  /** The edges of weight 1 between some targets, or all, and their own attributes. Null if the recipe has none. */
  ofTargets(targets?: readonly number[]): Observations | null {
    const { domains, target } = this.recipe;
    const isOwn = (domain: Domain): boolean => attributeBehind(domain)?.source.name === target.name;
    if (!domains.some(isOwn)) return null;
    const codes = targets ? Int32Array.from(targets) : countTo(this.catalogue.dictionaryOf(target).size);
    const count = codes.length;
    const zeros = new Int32Array(count);
    const [times, weights] = [new Float64Array(0), new Float64Array(count).fill(1)];
    return {
      events: {
        count,
        codes: [],
        times,
        weights,
        typeIds: zeros,
        ratings: null,
        removedBy: zeros,
        removals: 0,
      },
      columns: domains.map((domain) => {
        if (domain === target) return { codes };
        return isOwn(domain) ? { codes: countTo(count), lists: this.catalogue.listsOf(domain, codes) } : null;
      }),
      typeWeights: new Map(),
      decay: null,
      sharesWeight: false,
    };
  }

  private ofRoots(all: EventTable): PendingObservations {
    const { domains, typeWeights, decay, since } = this.recipe;
    const events = since === null ? all : eventsSince(all, since);
    const columns = domains.map(rootOf).map((root) => ({
      codes: root.kind === 'time' ? root.name : events.codes[this.catalogue.columnOf(root.id)],
    }));
    return { events, columns, typeWeights, decay, sharesWeight: true };
  }
}

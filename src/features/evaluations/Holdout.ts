import { type Split, splitEvents, splitsByTime } from '../../engine/evaluation/splitEvents.js';
import { type EventTable, NONE } from '../../engine/log/EventTable.js';
import { selectEvents } from '../../engine/log/selectEvents.js';
import { seededRandom } from '../../engine/random/seededRandom.js';
import { domainsOf } from '../datasets/domainsOf.js';
import type { Replica } from '../live/Replica.js';
import { orderedEvents } from './orderedEvents.js';
import { replicaOf } from './replicaOf.js';

export interface SplitSummary {
  kind: 'TIME' | 'RANDOM' | 'DATASET';
  /** When the test events begin, for a split by time. */
  cut: string | null;
  trainingEvents: number;
  testEvents: number;
}

/** Training events as a dataset of their own, and the test events, which no model is ever given. */
export class Holdout {
  readonly summary: SplitSummary;
  /** Only those that count toward scores: a dislike is nothing to predict. */
  readonly test: EventTable;

  private constructor(
    readonly training: Replica,
    /** Where the test events' codes come from. */
    readonly source: Replica,
    events: readonly number[],
    split: Pick<SplitSummary, 'kind' | 'cut'>,
  ) {
    const table = source.events.snapshot();
    const ignored = source.configuration.dataset.eventTypes
      .filter(({ effect, weight }) => effect !== 'COUNT' || weight === 0)
      .map(({ id }) => id);
    this.test = selectEvents(
      table,
      events.filter((event) => !ignored.includes(table.typeIds[event])),
    );
    this.summary = { ...split, trainingEvents: training.events.size, testEvents: this.test.count };
  }

  static bySplitting(replica: Replica, seed: number): Holdout {
    return Holdout.of(
      replica,
      splitEvents(replica.events.snapshot(), orderedEvents(replica), seededRandom(seed)),
    );
  }

  /** By time, near each of these shares of the log. */
  static atEachCut(replica: Replica, shares: readonly number[]): Holdout[] {
    const splits = splitsByTime(replica.events.snapshot(), orderedEvents(replica), shares);
    return splits.map((split) => Holdout.of(replica, split));
  }

  private static of(replica: Replica, { training, test, cut }: Split): Holdout {
    return new Holdout(replicaOf(replica, training), replica, test, {
      kind: cut === null ? 'RANDOM' : 'TIME',
      cut: cut === null ? null : new Date(cut).toISOString(),
    });
  }

  /** Domains are paired by name, and entities by key. */
  static ofDatasets(training: Replica, test: Replica): Holdout {
    const [trainingEvents, testEvents] = [training, test].map((each) => orderedEvents(each));
    return new Holdout(replicaOf(training, trainingEvents), test, testEvents, { kind: 'DATASET', cut: null });
  }

  /** Reads the test events' keys in a logged domain. Null where an event has none. */
  keysIn(name: string | null): (event: number) => string | null {
    const { catalogue, configuration } = this.source;
    const domain = name === null ? null : domainsOf(configuration.dataset).get(name);
    if (domain?.kind !== 'logged') return () => null;
    const codes = this.test.codes[catalogue.columnOf(domain.id)];
    const { keys } = catalogue.dictionaryOf(domain);
    return (event) => (codes[event] === NONE ? null : keys[codes[event]]);
  }
}

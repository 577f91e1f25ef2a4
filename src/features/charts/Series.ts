import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Chart } from '../../engine/durable/Chart.js';
import type { ChartTask } from '../../engine/durable/chartPeriods.js';
import { Stamper } from '../../engine/durable/Stamper.js';
import { NONE } from '../../engine/log/EventTable.js';
import { limits } from '../../platform/limits.js';
import type { Replica } from '../live/Replica.js';
import { findNeighbours } from '../similarity/findNeighbours.js';
import type { Preferences } from '../similarity/Preferences.js';
import type { ChartSpec } from './ChartSpec.js';
import { DayIndex, type IndexedPeriod } from './DayIndex.js';
import { DomainView } from './DomainView.js';

/** What a replica keeps of the charts that it has worked out, in places, and what a chart takes besides its places. */
const KEPT_PLACES = 1_000_000;
const CHART_OVERHEAD = 30;

const kept = new WeakMap<Replica, LRUCache<string, { stamp: number; chart: Promise<Chart> }>>();

/** A window's charts as of one moment. A period's chart follows from `digest` and the period's stamp alone. */
export class Series {
  readonly target: DomainView;
  /** Of the question, whatever its window. It reveals no key. */
  readonly digest: string;
  /** Those that can have a chart. Each stamp covers the period's events, and the attributes and hiding that are read. */
  readonly periods: IndexedPeriod[];

  private readonly task: ChartTask;

  private constructor(
    private readonly replica: Replica,
    spec: ChartSpec,
    index: DayIndex,
    /** The similar users of a personal chart. */
    readonly peers: number[],
  ) {
    const { catalogue, configuration } = replica;
    const { table, previous } = index;
    const { domain, window, k, typeWeights, personal } = spec;
    const target = (this.target = DomainView.of(replica, domain));
    const where = spec.where
      .toSorted((a, b) => (`${a.domain.name}\0${a.key}` < `${b.domain.name}\0${b.key}` ? -1 : 1))
      .map(({ domain, key }) => {
        const view = DomainView.of(replica, domain);
        // A computed domain has no codes until its column is read.
        return { domain, view, column: view.columnIn(table), code: catalogue.codeOf(domain, key) };
      });
    const { loggedDomains, userDomain } = configuration.dataset;
    const users = loggedDomains.find(({ name }) => spec.crowdsOnly && name === userDomain);
    this.task = {
      table,
      previous,
      target: target.columnIn(table),
      keys: target.dictionary.keys,
      hidden: target.hidden.codes,
      where: where.map(({ column, code }) => ({ column, code })),
      typeWeights,
      k,
      peers: personal && {
        codes: table.codes[catalogue.columnOf(personal.users.id)],
        users: new Set(peers),
        typeWeights: personal.bought,
        mix: personal.mix,
      },
      crowd: users && { codes: table.codes[catalogue.columnOf(users.id)], least: limits.crowdUsers },
    };

    const question = [
      [configuration.dataset.erasureSalt, window.timeZone, window.period, domain, k, [...typeWeights]],
      where.map(({ domain, view, code }) => [domain, view.idOf(code)]),
      personal && [peers, [...personal.bought], personal.mix],
      users && [users.id, limits.crowdUsers],
    ];
    this.digest = hash('sha256', JSON.stringify(question), 'base64url');

    const stamper = new Stamper().number(target.hidden.stamp);
    for (const view of [target, ...where.map((each) => each.view)]) stamper.number(view.values?.stamp ?? 0);
    const entities = stamper.take();
    // A column that was added a moment ago is not in the table yet.
    const isPossible =
      this.task.target.codes && where.every(({ column, code }) => column.codes && code !== NONE);
    this.periods = isPossible ? index.periodsIn(window) : [];
    for (const period of this.periods) period.stamp = Stamper.sum(period.stamp, entities);
  }

  /** Similar users come from `preferences`, or by default from every event so far. */
  static async open(replica: Replica, spec: ChartSpec, preferences?: Preferences): Promise<Series> {
    const peers = spec.personal ? (await findNeighbours(replica, spec.personal, preferences)).neighbours : [];
    const rows = peers.map(({ row }) => row);
    return new Series(replica, spec, await DayIndex.of(replica), rows);
  }

  /** Works out only those that this replica has not worked out for the same stamp. */
  charts(periods: readonly IndexedPeriod[] = this.periods): Promise<Chart[]> {
    const { replica, task } = this;
    let cache = kept.get(replica);
    if (!cache) kept.set(replica, (cache = new LRUCache({ maxSize: KEPT_PLACES })));
    const keyOf = ({ period }: IndexedPeriod): string => `${this.digest} ${period}`;
    const known = periods.map((period) => {
      const entry = cache.get(keyOf(period));
      return entry?.stamp === period.stamp ? entry.chart : null;
    });

    const missing = periods.filter((_, index) => !known[index]);
    const cost = missing.reduce((sum, { events }) => sum + events, 0);
    const days = missing.map((period) => period.days);
    const { timeZone } = replica.configuration.dataset;
    const worked =
      cost === 0 ? Promise.resolve([]) : replica.compute.query(cost, 'chartPeriods', task, days, timeZone);
    worked.catch(() => missing.forEach((period) => cache.delete(keyOf(period))));
    const fresh = missing.map((period, index) => {
      const chart = worked.then((charts) => charts[index]);
      cache.set(keyOf(period), { stamp: period.stamp, chart }, { size: task.k + CHART_OVERHEAD });
      return chart;
    });
    let next = 0;
    return Promise.all(known.map((chart) => chart ?? fresh[next++]));
  }

  /** A chart as a snapshot holds it: ids, ascending. */
  membersOf({ codes }: Chart): number[] {
    return codes.map((code) => this.target.idOf(code)).sort((a, b) => a - b);
  }

  /** Whether any of these was hidden or erased while work was awaited, so that it must be done again. */
  hasLost(codes: readonly number[]): boolean {
    return codes.some((code) => this.target.dictionary.details[code]?.hidden);
  }
}

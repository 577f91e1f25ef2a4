import type { ChartRule } from '../charts/ChartRule.js';
import type { EntityRef, Seed } from '../entities/EntityRef.js';

export interface Bias {
  name: string;
  entities: Seed[];
  /** Stands in for `entities`: the targets of this chart, each weighing its number of periods. */
  chart: ChartRule | null;
  /** Exactly one of `strength` and `share` is set. */
  strength: number | null;
  share: number | null;
  /** The most results that it may bring into a page. */
  maxResults: number | null;
  startsAt: Date | null;
  /** Exclusive. */
  endsAt: Date | null;
  /** It applies when the query holds, for each domain named here, one of the keys named for it. */
  when: EntityRef[];
}

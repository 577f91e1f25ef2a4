import { isTie, type Ordering, topTargets } from './topTargets.js';

/** At most `max` results of a page belong to any one group. */
export interface GroupLimit {
  max: number;
  groupsOf(target: number): readonly unknown[];
}

export interface PageRules extends Ordering {
  size: number;
  /** With positions from 0 at the start of this page. One beyond the page is kept for a later page. */
  pins: readonly { target: number; position: number }[];
  limits: readonly GroupLimit[];
}

export interface Placed<Source> {
  target: number;
  score: number;
  source: Source;
}

/** Fills one page from scores, best source first, under the rules. Eligibility beats a pin, and a pin beats a limit. */
export class PageBuilder<Source> {
  private readonly placed: Placed<Source>[] = [];
  private readonly pins: PageRules['pins'];
  private readonly taken = new Set<number>();
  private readonly counts = new Map<GroupLimit, Map<unknown, number>>();
  private room: number;

  constructor(private readonly rules: PageRules) {
    this.pins = rules.pins
      .filter((pin) => rules.isEligible(pin.target))
      .sort((a, b) => a.position - b.position);
    this.room = rules.size;
    for (const { target, position } of this.pins) {
      if (position < rules.size && this.room > 0) this.take(target, rules.limits);
      else this.taken.add(target);
    }
  }

  get isFull(): boolean {
    return this.room === 0;
  }

  /** `ownLimits` hold for this source alone. */
  fill(scores: Float64Array, source: Source, ownLimits: readonly GroupLimit[] = []): void {
    const { rules } = this;
    const limits = [...rules.limits, ...ownLimits];
    const ordering = {
      isEligible: (target: number) =>
        rules.isEligible(target) && !this.taken.has(target) && this.fits(target, limits),
      compareKeys: (a: number, b: number) => rules.compareKeys(a, b),
    };
    let previous = NaN;
    // A limit may turn some of a round's targets away. The next round then passes over its full groups.
    for (let exhausted = false; !this.isFull && !exhausted;) {
      const wanted = this.room * (limits.length > 0 ? 4 : 1);
      const best = topTargets(scores, wanted, ordering);
      exhausted = best.length < wanted;
      for (const target of best) {
        if (this.isFull || !this.fits(target, limits)) continue;
        if (!isTie(previous, scores[target])) previous = scores[target];
        this.placed.push({ target, score: previous, source });
        this.take(target, limits);
      }
    }
  }

  /** The page in order. Where the list ends before a pin's position, the pin comes at its end. */
  finish(pinned: (target: number) => Placed<Source>): Placed<Source>[] {
    const page: Placed<Source>[] = [];
    let [nextPin, nextPlaced] = [0, 0];
    while (page.length < this.rules.size) {
      const pin = this.pins[nextPin] as PageRules['pins'][number] | undefined;
      const hasPlaced = nextPlaced < this.placed.length;
      if (pin && (pin.position <= page.length || !hasPlaced)) page.push(pinned(this.pins[nextPin++].target));
      else if (hasPlaced) page.push(this.placed[nextPlaced++]);
      else break;
    }
    return page;
  }

  private fits(target: number, limits: readonly GroupLimit[]): boolean {
    return limits.every((limit) =>
      limit.groupsOf(target).every((group) => (this.counts.get(limit)?.get(group) ?? 0) < limit.max),
    );
  }

  private take(target: number, limits: readonly GroupLimit[]): void {
    this.taken.add(target);
    this.room--;
    for (const limit of limits) {
      const counts = this.counts.get(limit) ?? new Map<unknown, number>();
      for (const group of limit.groupsOf(target)) counts.set(group, (counts.get(group) ?? 0) + 1);
      this.counts.set(limit, counts);
    }
  }
}

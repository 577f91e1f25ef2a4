export const DAY = 86_400_000;

/** The newest part of a log that is passed over in finding its present. */
const STRAY_SHARE = 0.001;

/** How many events fall on each UTC day. */
export class DayCounts {
  private readonly counts = new Map<number, { events: number }>();
  private newestFirst: number[] = [];
  private total = 0;
  private lastDay = NaN;
  private lastCount = { events: 0 };

  add(time: number, events: number): void {
    if (Number.isNaN(time)) return;
    const day = Math.floor(time / DAY);
    if (day !== this.lastDay) {
      let count = this.counts.get(day);
      if (!count) this.counts.set(day, (count = { events: 0 }));
      [this.lastDay, this.lastCount] = [day, count];
    }
    this.lastCount.events += events;
    this.total += events;
  }

  /**
   * The time from which ages count: the end of the day that holds a high quantile of the times. So an old log has a
   * recent past too, a stray event does not move it, and it changes once a day. Null for a log without times.
   */
  present(): number | null {
    if (this.newestFirst.length < this.counts.size)
      this.newestFirst = [...this.counts.keys()].sort((a, b) => b - a);
    let strays = Math.min(Math.ceil(this.total * STRAY_SHARE), this.total - 1);
    for (const day of this.total > 0 ? this.newestFirst : []) {
      strays -= this.counts.get(day)!.events;
      if (strays < 0) return (day + 1) * DAY;
    }
    return null;
  }
}

/**
 * Hands items to `work` in groups. An item goes at once when nothing is under way. Otherwise it waits, with those that
 * follow it, for that work to end or for `patience` milliseconds, so that one stuck group cannot hold up the rest.
 */
export class Grouper<Item, Outcome> {
  private running = 0;
  private started = 0;
  private waiting: { items: Item[]; outcome: Promise<Outcome>; start(): void } | null = null;

  constructor(
    private readonly work: (items: Item[]) => Promise<Outcome>,
    private readonly patience: number,
    private readonly onIdle: () => void,
  ) {}

  /** Resolves to the outcome of the item's whole group. */
  add(item: Item): Promise<Outcome> {
    if (this.running === 0) return this.run([item]);
    this.waiting ??= this.gather();
    this.waiting.items.push(item);
    return this.waiting.outcome;
  }

  private gather(): NonNullable<typeof this.waiting> {
    const items: Item[] = [];
    let start!: () => void;
    const outcome = new Promise<Outcome>((resolve) => {
      const timer = setTimeout(() => start(), this.patience);
      start = () => {
        clearTimeout(timer);
        this.waiting = null;
        resolve(this.run(items));
      };
    });
    return { items, outcome, start };
  }

  private async run(items: Item[]): Promise<Outcome> {
    this.running++;
    const turn = ++this.started;
    try {
      return await this.work(items);
    } finally {
      // Were any group's end to start the next, each lapse of patience would split the groups further for good.
      if (turn === this.started) this.waiting?.start();
      if (--this.running === 0) this.onIdle();
    }
  }
}

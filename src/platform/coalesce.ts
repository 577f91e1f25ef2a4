/**
 * Runs `work` one call at a time. Each caller waits for a run that starts after their call, and callers share runs.
 * A run is given what each of its callers passed.
 */
export function coalesce<Item = void, Outcome = void>(
  work: (items: Item[]) => Promise<Outcome>,
): (item: Item) => Promise<Outcome> {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: { items: Item[]; outcome: Promise<Outcome> } | null = null;
  return (item) => {
    if (!waiting) {
      const items: Item[] = [];
      const outcome = running.then(() => {
        waiting = null;
        return work(items);
      });
      waiting = { items, outcome };
      running = outcome.then(forget, forget);
    }
    waiting.items.push(item);
    return waiting.outcome;
  };
}

function forget(): void {}

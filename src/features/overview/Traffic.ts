export interface TrafficFigures {
  requests: number;
  errors: number;
  /** In milliseconds. Null with no request. */
  p50: number | null;
  p95: number | null;
  p99: number | null;
}

interface Minute {
  number: number;
  errors: number;
  /** Requests by latency. Each class is 5% slower than the one before. */
  classes: Uint32Array;
}

const minuteMilliseconds = 60_000;
const keptMinutes = 60;
const [fastest, growth, classCount] = [0.01, Math.log(1.05), 360];

/** This server's recommendation requests of the last hour, by dataset. Recording one costs a logarithm. */
export class Traffic {
  private readonly minutes = new Map<number, Minute[]>();

  record(datasetId: number, milliseconds: number, failed: boolean, now = Date.now()): void {
    const number = Math.floor(now / minuteMilliseconds);
    let minute = this.minutes.get(datasetId)?.at(-1);
    if (!minute || minute.number < number) {
      this.dropBefore(number - keptMinutes + 1);
      minute = { number, errors: 0, classes: new Uint32Array(classCount) };
      this.minutes.set(datasetId, [...(this.minutes.get(datasetId) ?? []), minute]);
    }
    minute.classes[
      Math.min(Math.round(Math.log(Math.max(milliseconds / fastest, 1)) / growth), classCount - 1)
    ]++;
    if (failed) minute.errors++;
  }

  /** The hour as a whole, and each of its minutes, oldest first. */
  report(
    datasetId: number,
    now = Date.now(),
  ): TrafficFigures & { minutes: (TrafficFigures & { start: Date })[] } {
    const first = Math.floor(now / minuteMilliseconds) - keptMinutes + 1;
    this.dropBefore(first);
    const kept = this.minutes.get(datasetId) ?? [];
    const minutes = Array.from({ length: keptMinutes }, (_, index) => ({
      start: new Date((first + index) * minuteMilliseconds),
      ...figuresOf(kept.filter(({ number }) => number === first + index)),
    }));
    return { ...figuresOf(kept), minutes };
  }

  private dropBefore(first: number): void {
    for (const [datasetId, minutes] of this.minutes) {
      while (minutes[0]?.number < first) minutes.shift();
      if (minutes.length === 0) this.minutes.delete(datasetId);
    }
  }
}

function figuresOf(minutes: Minute[]): TrafficFigures {
  let requests = 0;
  const running = Array.from(
    { length: classCount },
    (_, index) => (requests += minutes.reduce((sum, { classes }) => sum + classes[index], 0)),
  );
  const percentile = (share: number): number | null =>
    requests === 0
      ? null
      : fastest * Math.exp(growth * running.findIndex((count) => count >= share * requests));
  const errors = minutes.reduce((sum, minute) => sum + minute.errors, 0);
  return { requests, errors, p50: percentile(0.5), p95: percentile(0.95), p99: percentile(0.99) };
}

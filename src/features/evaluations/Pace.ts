import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MILLISECONDS = 100;

export interface RunControl {
  signal?: AbortSignal;
  progress?: (fraction: number, message: string) => void;
}

/** One stretch of a long computation. It reports progress, and gives a cancellation its turn to arrive. */
export class Pace {
  private lastTurn = -Infinity;

  constructor(
    private readonly control: RunControl,
    private readonly message = '',
    private readonly from = 0,
    private readonly to = 1,
  ) {}

  /** The stretch between two fractions of this one. */
  part(from: number, to: number, message = this.message): Pace {
    return new Pace(this.control, message, this.overall(from), this.overall(to));
  }

  /** Cheap enough to call at every step. Throws once the run is cancelled. */
  async reach(fraction: number): Promise<void> {
    if (performance.now() - this.lastTurn < TURN_MILLISECONDS) return;
    this.control.progress?.(this.overall(fraction), this.message);
    await nextTurn();
    this.control.signal?.throwIfAborted();
    this.lastTurn = performance.now();
  }

  private overall(fraction: number): number {
    return this.from + (this.to - this.from) * fraction;
  }
}

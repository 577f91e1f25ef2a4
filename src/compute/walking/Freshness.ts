/** Something prepared is renewed, and then no longer used, when it is this many of its own build times behind. */
const DUE_BUILDS = 4;
const EXPIRED_BUILDS = 10;
/** So that a quick build is not repeated at every write. */
const SHORTEST_BUILD_MILLISECONDS = 500;

/**
 * How long something prepared for one version has lagged behind the graph. A small share of new weight can still hold
 * a new bestseller, or an erased user, so age limits its use as well.
 */
export class Freshness {
  private readonly buildMilliseconds: number;

  /** Made as the build ends. `currentAt` is when the build read the graph. */
  constructor(
    private readonly version: number,
    private currentAt: number,
    now: number = Date.now(),
  ) {
    this.buildMilliseconds = Math.max(SHORTEST_BUILD_MILLISECONDS, now - currentAt);
  }

  stateAt(version: number, now: number = Date.now()): 'fresh' | 'due' | 'expired' {
    if (version === this.version) this.currentAt = now;
    const builds = (now - this.currentAt) / this.buildMilliseconds;
    return builds < DUE_BUILDS ? 'fresh' : builds < EXPIRED_BUILDS ? 'due' : 'expired';
  }
}

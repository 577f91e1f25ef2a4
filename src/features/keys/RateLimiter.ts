import { MeanderError } from '../../platform/errors/MeanderError.js';

/** A bucket for each key, which holds a second's requests and refills evenly. Only real keys get one. */
export class RateLimiter {
  private readonly buckets = new Map<number | null, { left: number; at: number }>();

  constructor(private readonly perSecond: number) {}

  take(keyId: number | null, now: number = performance.now()): void {
    const { perSecond } = this;
    let bucket = this.buckets.get(keyId);
    if (!bucket) this.buckets.set(keyId, (bucket = { left: perSecond, at: now }));
    bucket.left = Math.min(perSecond, bucket.left + ((now - bucket.at) * perSecond) / 1000);
    bucket.at = now;
    if (bucket.left < 1)
      throw new MeanderError(
        'RATE_LIMITED',
        `A key makes at most ${perSecond} requests a second on one server.`,
      );
    bucket.left--;
  }
}

const sampleSize = 2 ** 16;

/**
 * Estimates the share of events that repeat an earlier one's user, item and type. It counts every occurrence of a
 * sample of the pairs, and halves the sample whenever that outgrows its room.
 */
export class RepeatCounter {
  private readonly counts = new Map<number, number>();
  private ceiling = 2 ** 32;

  add(user: number, item: number, type: number): void {
    const hash = mix(mix(mix(user + 1) + item) + type);
    if (hash >= this.ceiling) return;
    // A map finds signed 32-bit keys the fastest.
    this.counts.set(hash | 0, (this.counts.get(hash | 0) ?? 0) + 1);
    if (this.counts.size <= sampleSize) return;
    this.ceiling /= 2;
    for (const kept of this.counts.keys()) if (kept >>> 0 >= this.ceiling) this.counts.delete(kept);
  }

  get share(): number {
    let events = 0;
    for (const count of this.counts.values()) events += count;
    return events === 0 ? 0 : 1 - this.counts.size / events;
  }
}

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

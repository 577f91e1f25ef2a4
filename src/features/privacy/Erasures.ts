import type { Dataset } from '../datasets/Dataset.js';
import type { EntityKey } from '../entities/EntityKey.js';
import { erasureDigest } from './erasureDigest.js';

/** What had been erased from a dataset at one moment. A write drops what this covers, before it resolves any key. */
export class Erasures {
  constructor(
    private readonly dataset: Dataset,
    /** The dataset's `erasureCount` at that moment. */
    readonly count: number,
    /** The `databaseStart` of the server that gave the count, if one did. */
    readonly databaseStart: number | null = null,
    private readonly timeByDigest: ReadonlyMap<string, number> = new Map(),
    private readonly fingerprints: ReadonlySet<string> = new Set(),
  ) {}

  /** In epoch milliseconds. It costs one digest, unless nothing was ever erased. */
  erasedAt(entity: EntityKey): number | undefined {
    if (this.timeByDigest.size === 0) return undefined;
    return this.timeByDigest.get(erasureDigest(this.dataset, entity));
  }

  /** Whether an event that names this entity at this time belongs to an erased past. */
  covers(entity: EntityKey, time: number | null): boolean {
    const erasedAt = this.erasedAt(entity);
    if (erasedAt === undefined) return false;
    return (
      time === null || time <= erasedAt || this.fingerprints.has(erasureDigest(this.dataset, entity, time))
    );
  }

  /** Whether the event with this `fingerprintOfId` was erased. */
  coversId(fingerprint: string): boolean {
    return this.fingerprints.has(fingerprint);
  }
}

import type { Entity } from '../entities/Entity.js';

/** An event as it is read back. */
export interface PastEvent {
  id: string | null;
  time: Date | null;
  weight: number;
  type: string | null;
  rating: number | null;
  entities: Entity[];
  position: HistoryPosition;
}

/** An event's place in a history. The time is in epoch milliseconds. */
export type HistoryPosition = [time: number | null, fingerprint: string, copy: number];

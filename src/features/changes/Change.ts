/** An event as graphs need it. The time is in epoch milliseconds. */
export type EventFact = [
  entityIds: number[],
  time: number | null,
  weight: number,
  typeId: number | null,
  rating: number | null,
];

/** What one write did. A follower applies the parts in this order. */
export interface Change {
  /** The dataset's domains, attributes, event types, recommenders or biases changed. */
  settings?: true;
  removed?: EventFact[];
  /** Entities whose label, attributes or flags changed, or that were merged or erased. New ones need no mention. */
  entityIds?: number[];
  added?: EventFact[];
  /** Too much changed to list. Followers load the dataset again, in the background. */
  rebuild?: true;
}

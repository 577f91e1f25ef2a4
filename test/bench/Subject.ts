/** An imported log whose features are timed. Its dataset has the recommender F1. */
export interface Subject {
  name: string;
  users: string[];
  items: string[];
  /** A year that the log covers. */
  year: number;
  /** How many rankings of each kind to time. */
  requests: number;
  hasInverse: boolean;
}

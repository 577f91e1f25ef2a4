import type { Dataset } from '../datasets/Dataset.js';

/**
 * The first half of the dataset's salt, which is all that erasures use, so that a restored copy can take it over. The
 * other half still tells the copy's charts and configuration from the original's.
 */
export function portableSalt({ erasureSalt }: Dataset): string {
  return erasureSalt.slice(0, 18);
}

import { expect } from '@jest/globals';

/** Matches exactly these keys, each within 1e-6 of its score. */
export function closeTo(scores: Record<string, number>) {
  return Object.fromEntries(Object.entries(scores).map(([key, score]) => [key, expect.closeTo(score, 5.7)]));
}

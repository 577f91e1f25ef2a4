import type { Estimate } from '../engine/evaluation/Bootstrap.js';

export function formatEstimate({ value, low, high }: Estimate): string {
  return `${value.toFixed(4)} (${low.toFixed(4)} to ${high.toFixed(4)})`;
}

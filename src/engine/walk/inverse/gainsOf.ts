import type { Rows } from '../../graph/Rows.js';

export interface Gain {
  target: number;
  weight: number;
}

/** What a row has gained over an earlier one. Null if it lost any weight, since subtracting would cost precision. */
export function gainsOf(rows: Rows, row: number, earlier: Rows, earlierRow: number): Gain[] | null {
  const gains: Gain[] = [];
  const earlierEnd = earlier.start[earlierRow + 1];
  let before = earlier.start[earlierRow];
  for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) {
    const target = rows.edgeTarget[edge];
    const existed = before < earlierEnd && earlier.edgeTarget[before] === target;
    const weight = rows.edgeWeight[edge] - (existed ? earlier.edgeWeight[before++] : 0);
    if (weight < 0) return null;
    if (weight > 0) gains.push({ target, weight });
  }
  return before === earlierEnd ? gains : null;
}

/** ceil(durability × periods), but for rounding: 0.55 × 100 is 55.00000000000001 in floating point. */
export function periodsNeeded(durability: number, periods: number): number {
  return Math.ceil(durability * periods * (1 - 1e-13));
}

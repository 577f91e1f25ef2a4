const decimal = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

/** The number that a key or an attribute spells, or NaN. Stricter than `Number`, which reads '' and '0x10'. */
export function numberIn(text: string): number {
  return decimal.test(text) ? Number(text) : NaN;
}

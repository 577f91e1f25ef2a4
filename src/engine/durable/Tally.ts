/** Sums per code, which cost a step per code that was met to read and to clear. */
export class Tally {
  readonly met: number[] = [];
  readonly sums: Float64Array;

  constructor(size: number) {
    this.sums = new Float64Array(size);
  }

  get greatest(): number {
    return this.met.reduce((most, code) => Math.max(most, this.sums[code]), 0);
  }

  add(code: number, amount: number): void {
    if (!(amount > 0)) return;
    if (this.sums[code] === 0) this.met.push(code);
    this.sums[code] += amount;
  }

  clear(): void {
    for (const code of this.met) this.sums[code] = 0;
    this.met.length = 0;
  }
}

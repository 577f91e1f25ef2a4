/** Stamps are whole numbers below this, so that the sum of two is exact. */
const RANGE = 2 ** 52;

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/**
 * Hashes a run of values to 52 bits. A set's stamp is the sum of its members' stamps, so it is the same in any order,
 * and a member can be taken out again.
 */
export class Stamper {
  private low = 0;
  private high = 0;

  static sum(a: number, b: number): number {
    const sum = a + b;
    return sum >= RANGE ? sum - RANGE : sum < 0 ? sum + RANGE : sum;
  }

  integer(value: number): this {
    this.low = scramble((this.low ^ value) + 0x9e3779b9);
    this.high = scramble((this.high + value + 0x7f4a7c15) ^ this.low);
    return this;
  }

  number(value: number): this {
    double[0] = value;
    return this.integer(halves[0]).integer(halves[1]);
  }

  text(text: string): this {
    for (let index = 0; index < text.length; index++) this.integer(text.charCodeAt(index));
    return this.integer(text.length);
  }

  /** The stamp of the values since the last call. */
  take(): number {
    const stamp = (this.high >>> 0) * 2 ** 20 + (this.low >>> 12);
    this.low = this.high = 0;
    return stamp;
  }
}

/** MurmurHash3's finaliser. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

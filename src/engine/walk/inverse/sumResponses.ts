/** Σ amounts[i] · row sources[i] of a square matrix. Costs a multiply per source and column. */
export function sumResponses(
  responses: Float32Array,
  size: number,
  sources: readonly number[],
  amounts: readonly number[],
): Float64Array {
  const sum = new Float64Array(size);
  // Four rows at a time, to read and write the sum a quarter as often. A short last group is padded with zeros.
  const rowAt = (index: number): Float32Array => {
    const start = (index < sources.length ? sources[index] : sources[0]) * size;
    return responses.subarray(start, start + size);
  };
  const amountAt = (index: number): number => (index < amounts.length ? amounts[index] : 0);
  for (let index = 0; index < sources.length; index += 4) {
    const [a, b, c, d] = [rowAt(index), rowAt(index + 1), rowAt(index + 2), rowAt(index + 3)];
    const [p, q, r, s] = [amountAt(index), amountAt(index + 1), amountAt(index + 2), amountAt(index + 3)];
    for (let column = 0; column < size; column++)
      sum[column] += p * a[column] + q * b[column] + (r * c[column] + s * d[column]);
  }
  return sum;
}

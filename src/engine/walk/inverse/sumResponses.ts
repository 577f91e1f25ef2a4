/** Σ amounts[i] · row sources[i] of a square matrix. Costs a multiply per source and column. */
export function sumResponses(
  responses: Float32Array,
  size: number,
  sources: readonly number[],
  amounts: readonly number[],
): Float64Array {
  const sum = new Float64Array(size);
  const rowAt = (index: number): Float32Array =>
    responses.subarray(sources[index] * size, (sources[index] + 1) * size);
  let index = 0;
  // Four rows at a time, to read and write the sum a quarter as often.
  for (; index + 3 < sources.length; index += 4) {
    const [a, b, c, d] = [rowAt(index), rowAt(index + 1), rowAt(index + 2), rowAt(index + 3)];
    const [p, q, r, s] = [amounts[index], amounts[index + 1], amounts[index + 2], amounts[index + 3]];
    for (let column = 0; column < size; column++)
      sum[column] += p * a[column] + q * b[column] + (r * c[column] + s * d[column]);
  }
  for (; index < sources.length; index++) {
    const [row, amount] = [rowAt(index), amounts[index]];
    for (let column = 0; column < size; column++) sum[column] += amount * row[column];
  }
  return sum;
}

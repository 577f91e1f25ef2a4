/** sums += scale · vector. */
export function addScaled(sums: Float64Array, scale: number, vector: Float64Array | Float32Array): void {
  for (let index = 0; index < sums.length; index++) sums[index] += scale * vector[index];
}

/** Pivots are taken this many at a time, so that nearly all the work is one blocked multiply. */
const BLOCK = 96;
/** The multiply keeps a TILE × TILE square of sums in registers. */
const TILE = 3;
/** Rows of a panel that stay in the cache together. */
const BAND = 128 * TILE;

/**
 * Inverts a symmetric positive definite matrix in place, by the sweep operator (Goodnight 1979), in size³ operations.
 * The matrix is row-major, and only its lower triangle is read.
 */
export function invertPositiveDefinite(matrix: Float64Array, size: number): void {
  const paddedSize = Math.ceil(size / TILE) * TILE;
  const [columns, solved] = [new Float64Array(paddedSize * BLOCK), new Float64Array(paddedSize * BLOCK)];
  const pivots = new Float64Array(BLOCK * BLOCK);
  const lower = (row: number, column: number): number =>
    row >= column ? row * size + column : column * size + row;

  for (let first = 0; first < size; first += BLOCK) {
    const width = Math.min(BLOCK, size - first);
    for (let row = 0; row < size; row++) {
      for (let k = 0; k < width; k++) columns[packed(row, k, width)] = matrix[lower(row, first + k)];
    }
    for (let row = 0; row < width; row++) {
      for (let k = 0; k < width; k++) pivots[row * width + k] = matrix[lower(first + row, first + k)];
    }
    invertSmall(pivots, width);
    multiplyPanel(columns, pivots, solved, size, width);
    subtractProduct(matrix, size, solved, columns, width);
    for (let row = 0; row < size; row++) {
      const isPivot = row >= first && row < first + width;
      for (let k = 0; k < width; k++) {
        matrix[lower(row, first + k)] = isPivot
          ? -pivots[(row - first) * width + k]
          : solved[packed(row, k, width)];
      }
    }
  }
  // Sweeping every pivot leaves minus the inverse.
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++)
      matrix[column * size + row] = matrix[row * size + column] *= -1;
  }
}

/** A panel interleaves each TILE rows, so that the multiply reads it in order. */
function packed(row: number, k: number, width: number): number {
  const within = row % TILE;
  return (row - within) * width + k * TILE + within;
}

/** Gauss-Jordan elimination. A positive definite matrix needs no pivoting. */
function invertSmall(matrix: Float64Array, size: number): void {
  for (let pivot = 0; pivot < size; pivot++) {
    const scale = 1 / matrix[pivot * size + pivot];
    matrix[pivot * size + pivot] = 1;
    for (let k = 0; k < size; k++) matrix[pivot * size + k] *= scale;
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue;
      const factor = matrix[row * size + pivot];
      matrix[row * size + pivot] = 0;
      for (let k = 0; k < size; k++) matrix[row * size + k] -= factor * matrix[pivot * size + k];
    }
  }
}

/** product = panel · square, for a symmetric square. */
function multiplyPanel(
  panel: Float64Array,
  square: Float64Array,
  product: Float64Array,
  rows: number,
  width: number,
): void {
  for (let at = 0; at < rows * width; at += TILE * width) {
    for (let column = 0; column < width; column++) {
      let [a, b, c] = [0, 0, 0];
      for (let k = 0, from = at; k < width; k++, from += TILE) {
        const value = square[column * width + k];
        a += panel[from] * value;
        b += panel[from + 1] * value;
        c += panel[from + 2] * value;
      }
      product[at + column * TILE] = a;
      product[at + column * TILE + 1] = b;
      product[at + column * TILE + 2] = c;
    }
  }
}

/** The lower triangle of matrix −= left · rightᵀ. */
function subtractProduct(
  matrix: Float64Array,
  size: number,
  left: Float64Array,
  right: Float64Array,
  width: number,
): void {
  const sums = new Float64Array(TILE * TILE);
  for (let band = 0; band < size; band += BAND) {
    for (let row = band; row < size; row += TILE) {
      for (let column = band; column <= row && column < band + BAND; column += TILE) {
        multiplyTile(left, row * width, right, column * width, width, sums);
        for (let i = 0; i < TILE && row + i < size; i++) {
          for (let j = 0; j < TILE && column + j < size; j++)
            matrix[(row + i) * size + column + j] -= sums[i * TILE + j];
        }
      }
    }
  }
}

// prettier-ignore
function multiplyTile(left: Float64Array, l: number, right: Float64Array, r: number, width: number, sums: Float64Array): void {
  let s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0;
  for (const end = l + width * TILE; l < end; l = (l + 3) | 0, r = (r + 3) | 0) {
    const b0 = right[r], b1 = right[(r + 1) | 0], b2 = right[(r + 2) | 0];
    const a0 = left[l];
    s00 += a0 * b0; s01 += a0 * b1; s02 += a0 * b2;
    const a1 = left[(l + 1) | 0];
    s10 += a1 * b0; s11 += a1 * b1; s12 += a1 * b2;
    const a2 = left[(l + 2) | 0];
    s20 += a2 * b0; s21 += a2 * b1; s22 += a2 * b2;
  }
  sums[0] = s00; sums[1] = s01; sums[2] = s02;
  sums[3] = s10; sums[4] = s11; sums[5] = s12;
  sums[6] = s20; sums[7] = s21; sums[8] = s22;
}

/** Two or three are usual. */
const MAX_SWEEPS = 100;

/**
 * The eigenvalues of a symmetric tridiagonal matrix, greatest first, each with the `wanted` entries of its unit vector.
 * `beside[i]` joins i and i + 1. It is the QL method with implicit shifts, and costs size² per wanted entry.
 */
export function tridiagonalEigen(
  diagonal: readonly number[],
  beside: readonly number[],
  wanted: readonly number[],
): { value: number; vector: Float64Array }[] {
  const [values, links] = [Float64Array.from(diagonal), Float64Array.from(beside)];
  const vectors = diagonal.map((_, index) => Float64Array.from(wanted, (entry) => Number(entry === index)));
  const negligible = Number.EPSILON * Math.max(...diagonal.map(Math.abs), ...beside.map(Math.abs));

  for (let first = 0; first < values.length; first++) {
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
      let last = first;
      while (last + 1 < values.length && Math.abs(links[last]) > negligible) last++;
      if (last === first) break;
      sweep(values, links, vectors, first, last);
    }
  }
  return vectors.map((vector, index) => ({ value: values[index], vector })).sort((a, b) => b.value - a.value);
}

/** Rotates an unbroken block from its end to its start, shifted by the eigenvalue of its first two rows. */
function sweep(
  values: Float64Array,
  links: Float64Array,
  vectors: Float64Array[],
  first: number,
  last: number,
): void {
  const gap = (values[first + 1] - values[first]) / (2 * links[first]);
  let pivot = values[last] - values[first] + links[first] / (gap + (gap < 0 ? -1 : 1) * Math.hypot(gap, 1));
  let [sine, cosine, moved] = [1, 1, 0];
  for (let index = last - 1; index >= first; index--) {
    const [bulge, link] = [sine * links[index], cosine * links[index]];
    const length = (links[index + 1] = Math.hypot(bulge, pivot));
    const lower = values[index + 1] - moved;
    if (length === 0) {
      [values[index + 1], links[last]] = [lower, 0];
      return;
    }
    [sine, cosine] = [bulge / length, pivot / length];
    const turn = (values[index] - lower) * sine + 2 * cosine * link;
    moved = sine * turn;
    values[index + 1] = lower + moved;
    pivot = cosine * turn - link;
    rotate(vectors[index], vectors[index + 1], sine, cosine);
  }
  values[first] -= moved;
  [links[first], links[last]] = [pivot, 0];
}

function rotate(a: Float64Array, b: Float64Array, sine: number, cosine: number): void {
  for (let index = 0; index < a.length; index++) {
    const held = b[index];
    b[index] = sine * a[index] + cosine * held;
    a[index] = cosine * a[index] - sine * held;
  }
}

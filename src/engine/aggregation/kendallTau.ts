/**
 * Kendall's tau-b of two top lists, over everything in either. What a list leaves out ties below all that it holds.
 * 1 is the same order, and −1 the reverse. Null where either list orders no pair. Costs a step per pair.
 */
export function kendallTau<T>(a: readonly T[], b: readonly T[]): number | null {
  const all = [...new Set([...a, ...b])];
  const [x, y] = [a, b].map((list) => {
    const places = new Map(list.map((each, place) => [each, place]));
    return all.map((each) => places.get(each) ?? list.length);
  });
  let [agreement, orderedByA, orderedByB] = [0, 0, 0];
  for (let i = 0; i < all.length; i++) {
    for (let j = 0; j < i; j++) {
      const inA = Math.sign(x[i] - x[j]);
      const inB = Math.sign(y[i] - y[j]);
      agreement += inA * inB;
      orderedByA += inA * inA;
      orderedByB += inB * inB;
    }
  }
  return orderedByA * orderedByB > 0 ? agreement / Math.sqrt(orderedByA * orderedByB) : null;
}

/** The first and last index that are left when up to `share` of the total is dropped from each end. */
export function middleOf(counts: ArrayLike<number>, share: number): [first: number, last: number] {
  let total = 0;
  for (let index = 0; index < counts.length; index++) total += counts[index];
  let [first, last] = [0, counts.length - 1];
  for (let left = total * share; first < last && counts[first] <= left; first++) left -= counts[first];
  for (let left = total * share; last > first && counts[last] <= left; last--) left -= counts[last];
  return [first, last];
}

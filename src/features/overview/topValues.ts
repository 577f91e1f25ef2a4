import type { Census } from './censusOf.js';
import { inSlices } from './inSlices.js';

export interface DomainValue {
  key: string;
  label: string | null;
  eventCount: number;
}

/** The values with the most events, then by key, among those whose key or label holds `search`. That very key leads. */
export async function topValues(
  { dictionary, codes, eventCounts }: Census,
  first: number,
  search: string,
): Promise<DomainValue[]> {
  const { keys, details } = dictionary;
  const sought = search.toLowerCase();
  const holds = (text: string | null | undefined): boolean => text?.toLowerCase().includes(sought) ?? false;
  const exact = dictionary.codeOf(search);
  const compare = (a: number, b: number): number =>
    Number(codes[b] === exact) - Number(codes[a] === exact) ||
    eventCounts[b] - eventCounts[a] ||
    dictionary.compareKeys(codes[a], codes[b]);

  let best: number[] = [];
  let worst: number | undefined;
  await inSlices(codes.length, (index) => {
    if (worst !== undefined && compare(index, worst) > 0) return;
    if (sought && !holds(keys[codes[index]]) && !holds(details[codes[index]]?.label)) return;
    if (best.push(index) < 2 * first + 64) return;
    best = best.sort(compare).slice(0, first);
    worst = best.at(-1);
  });
  return (
    best
      // An entity that was erased meanwhile has no key.
      .filter((index) => keys[codes[index]] !== '')
      .sort(compare)
      .slice(0, first)
      .map((index) => ({
        key: keys[codes[index]],
        label: details[codes[index]]?.label ?? null,
        eventCount: eventCounts[index],
      }))
  );
}

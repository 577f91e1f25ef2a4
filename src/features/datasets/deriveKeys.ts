import type { Derivation, ValueGroup } from './Dataset.js';
import { numberIn } from './numberIn.js';

const groupIndexes = new WeakMap<ValueGroup[], Map<string, string[]>>();

/** The names of the ranges or groups that a key of the source domain falls in. */
export function deriveKeys(derivation: Derivation, sourceKey: string): string[] {
  if (derivation.kind === 'groups') return indexOf(derivation.groups).get(sourceKey) ?? [];
  const value = numberIn(sourceKey);
  return derivation.ranges
    .filter(({ from, to }) => value >= (from ?? -Infinity) && value < (to ?? Infinity))
    .map((range) => range.name);
}

function indexOf(groups: ValueGroup[]): Map<string, string[]> {
  let index = groupIndexes.get(groups);
  if (index) return index;
  groupIndexes.set(groups, (index = new Map<string, string[]>()));
  for (const { name, keys } of groups)
    for (const key of keys) index.set(key, [...(index.get(key) ?? []), name]);
  return index;
}

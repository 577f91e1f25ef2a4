import { textOfValue } from './textOfValue.js';

const deepest = 8;

/** Visits the fields of a record as text. A nested object's fields are named `outer.inner`, and a list is its JSON. */
export function flatten(
  record: object,
  visit: (name: string, text: string) => void,
  path: string[] = [],
): void {
  for (const [key, value] of Object.entries(record)) {
    if (isNested(value) && path.length < deepest) flatten(value, visit, [...path, key]);
    else visit(path.length === 0 ? key : [...path, key].join('.'), textOfValue(value));
  }
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

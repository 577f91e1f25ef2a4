import type { Attributes } from './Entity.js';

/** An attribute's values as text: none when it is missing, and each of a list once. `name` is as the dataset spells it. */
export function attributeValues(attributes: Attributes | null | undefined, name: string): string[] {
  if (!attributes || !Object.hasOwn(attributes, name)) return [];
  const value = attributes[name];
  if (Array.isArray(value)) return [...new Set(value)].filter((each) => each !== '');
  return value === '' ? [] : [String(value)];
}

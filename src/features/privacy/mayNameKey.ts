import { possibleKeysIn } from './possibleKeysIn.js';

export function mayNameKey(text: string, keys: readonly string[]): boolean {
  return keys.some((key) => text.includes(key) && possibleKeysIn(text).includes(key));
}
